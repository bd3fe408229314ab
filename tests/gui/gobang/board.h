#pragma once

#include "gui/gobang/board_view.h"
#include "helpers/games.h"
#include "helpers/gui.h"

#include <QListView>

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

/// Opens the lobby under that name, which is asked for only the first time.
inline void enterLobby(Window &window, const QString &name)
{
    window.open(gui::TabId::Gobang, Network);
    if (window.findChild<QLineEdit *>("newName")->isVisible())
        enter(shown<QLineEdit>(window, "newName"), name);
    else
        type(shown<QLineEdit>(window, "name"), name);
}

inline void tapCard(const QListView &list, int row)
{
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      list.visualRect(list.model()->index(row, 0)).center());
}

inline void tap(const Window &window, const QString &points)
{
    for (const QString &word : words(points))
        QTest::mouseClick(&boardIn(window), Qt::LeftButton, {},
                          boardIn(window).centreOf(point(word)).toPoint());
}

} // namespace helpers
