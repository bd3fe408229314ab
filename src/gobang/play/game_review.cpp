#include "gobang/play/game_review.h"

using namespace gobang;

namespace play {

GameReview::GameReview()
{
    connect(&m_coach, &Coach::reviewProgressed, this, [this](int positions) {
        m_positionsDone = positions;
        emit changed();
    });
    connect(&m_coach, &Coach::reviewed, this, [this](const teaching::Review &review) {
        m_isThinking = false;
        m_review = review;
        m_findingIndex = review.main;
        if (findingCount() > 0)
            chooseFinding(review.main);
        emit changed();
    });
}

void GameReview::setGame(const Game &game, int movesShown)
{
    m_movesShown = movesShown;
    if (std::exchange(m_game, game) != game) {
        m_review.reset();
        cancel();
    }
    emit changed();
}

void GameReview::setLearner(std::optional<Colour> learner)
{
    if (std::exchange(m_learner, learner) == learner)
        return;
    m_review.reset();
    cancel();
    emit changed();
}

void GameReview::start()
{
    if (!mayStart())
        return;
    m_isThinking = true;
    m_positionsDone = 0;
    m_coach.review(m_game, m_learner);
    emit changed();
}

void GameReview::cancel()
{
    m_coach.cancel();
    if (std::exchange(m_isThinking, false))
        emit changed();
}

const teaching::Finding *GameReview::finding() const
{
    return findingCount() > 0 ? &m_review->findings[m_findingIndex] : nullptr;
}

std::optional<int> GameReview::earlierMistake() const
{
    if (!finding() || !finding()->isLostAnyway())
        return std::nullopt;
    for (int number = m_findingIndex - 1; number >= 0; --number) {
        const teaching::Finding &earlier = m_review->findings[number];
        if (earlier.betterMove() && !earlier.isLostAnyway()
            && m_game.moverOf(earlier.index) == m_game.moverOf(finding()->index))
            return earlier.index;
    }
    return std::nullopt;
}

void GameReview::chooseFinding(int index)
{
    m_findingIndex = index;
    m_showsBetterMove = !std::holds_alternative<teaching::Slip>(finding()->what);
    emit findingChosen(*finding());
    emit changed();
}

void GameReview::showBetterMove()
{
    m_showsBetterMove = true;
    emit changed();
}

std::optional<Game> GameReview::gameToRetry() const
{
    const Colour side =
        m_learner.value_or(m_game.moverOf(finding() ? finding()->index : m_movesShown));
    int moves = std::min(m_movesShown, m_game.moveCount() - 1);
    if (m_game.moverOf(std::max(moves, 0)) != side)
        moves += moves > 0 ? -1 : 1;
    if (moves < 0 || moves >= m_game.moveCount())
        return std::nullopt;
    Game game = m_game;
    game.rewindTo(moves);
    return game;
}

} // namespace play
