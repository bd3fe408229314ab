#pragma once

#include "gobang/play/coach.h"

namespace play {

/// How the chances went through a game, and the move that lost it.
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
    gobang::Game shownGame() const;

    const std::optional<engine::Review> &review() const { return m_review; }
    std::optional<engine::Review::Mistake> mistake() const;
    bool isThinking() const { return m_isThinking; }
    int positionsDone() const { return m_positionsDone; }

    bool mayStart() const { return !m_review && !m_isThinking && m_game.moveCount() > 0; }
    void start();
    void cancel();

signals:
    void changed();
    void finished();

private:
    gobang::Game m_game;
    int m_movesShown = 0;
    std::optional<engine::Review> m_review;
    bool m_isThinking = false;
    int m_positionsDone = 0;
    Coach m_coach;
};

} // namespace play
