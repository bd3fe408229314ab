#pragma once

#include "gobang/play/coach.h"

namespace play {

/// What the coach has to say about a game: its findings, one at a time, and how the chances went.
class GameReview : public QObject
{
    Q_OBJECT

public:
    GameReview();

    /// `movesShown` is how many of the game's moves are on the board. Another game drops the
    /// review.
    void setGame(const gobang::Game &game, int movesShown);
    const gobang::Game &game() const { return m_game; }
    int movesShown() const { return m_movesShown; }
    /// Whose moves are reviewed; with no learner, both sides'. Another drops the review.
    void setLearner(std::optional<gobang::Colour> learner);
    std::optional<gobang::Colour> learner() const { return m_learner; }

    const std::optional<teaching::Review> &review() const { return m_review; }
    bool isThinking() const { return m_isThinking; }
    int positionsDone() const { return m_positionsDone; }
    bool mayStart() const { return !m_review && !m_isThinking && m_game.moveCount() > 0; }
    void start();
    void cancel();

    int findingCount() const { return m_review ? static_cast<int>(m_review->findings.size()) : 0; }
    int findingIndex() const { return m_findingIndex; }
    /// Null if there is none.
    const teaching::Finding *finding() const;
    bool isFindingOnBoard() const { return finding() && finding()->index == m_movesShown; }
    /// If the game was lost before the finding's move, returns the index of the same side's last
    /// mistake that was made in a game not yet lost.
    std::optional<int> earlierMistake() const;
    /// Requires an index below findingCount().
    void chooseFinding(int index);
    /// The better move stays hidden until it is asked for, so that the learner can look for it.
    bool showsBetterMove() const { return m_showsBetterMove; }
    void showBetterMove();

    /// Returns the game up to the learner's last turn on the board, if they have had one.
    std::optional<gobang::Game> gameToRetry() const;

signals:
    void changed();
    /// The board should show the position before the finding's move.
    void findingChosen(const teaching::Finding &finding);

private:
    gobang::Game m_game;
    int m_movesShown = 0;
    std::optional<gobang::Colour> m_learner;
    std::optional<teaching::Review> m_review;
    int m_findingIndex = 0;
    bool m_showsBetterMove = false;
    bool m_isThinking = false;
    int m_positionsDone = 0;
    Coach m_coach;
};

} // namespace play
