#include "gobang/play/game_review.h"

using namespace gobang;

namespace play {

GameReview::GameReview()
{
    connect(&m_coach, &Coach::reviewProgressed, this, [this](int positions) {
        m_positionsDone = positions;
        emit changed();
    });
    connect(&m_coach, &Coach::reviewed, this, [this](const engine::Review &review) {
        m_isThinking = false;
        m_review = review;
        emit changed();
        emit finished();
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

Game GameReview::shownGame() const
{
    Game game = m_game;
    game.rewindTo(m_movesShown);
    return game;
}

std::optional<engine::Review::Mistake> GameReview::mistake() const
{
    return m_review ? m_review->mistake : std::nullopt;
}

void GameReview::start()
{
    if (!mayStart())
        return;
    m_isThinking = true;
    m_positionsDone = 0;
    m_coach.review(m_game);
    emit changed();
}

void GameReview::cancel()
{
    m_coach.cancel();
    if (std::exchange(m_isThinking, false))
        emit changed();
}

} // namespace play
