#pragma once

#include "gui/gobang/board_view.h"
#include "helpers/games.h"
#include "helpers/gui.h"

namespace helpers {

enum GobangViewIndex { Computer, TwoPlayers, Network, Study };

inline gui::BoardView &boardIn(const Window &window)
{
    return shown<gui::BoardView>(window);
}

inline const gobang::Game &gameIn(const Window &window)
{
    return boardIn(window).scene().game;
}

inline QString movesIn(const Window &window)
{
    return movesOf(gameIn(window));
}

inline void tap(const Window &window, const QString &points)
{
    for (const QString &word : words(points))
        QTest::mouseClick(&boardIn(window), Qt::LeftButton, {},
                          boardIn(window).centreOf(point(word)).toPoint());
}

} // namespace helpers
