#pragma once

#include "gobang/records/game_summary.h"

#include <QCoreApplication>

class QPainter;

namespace gui {

/// A game in a list: its last position, players, result, rule and date.
class GameCard
{
    Q_DECLARE_TR_FUNCTIONS(gui::GameCard)

public:
    static QSize size();
    /// A game that has not been read yet is null, and leaves the card empty.
    static void paint(QPainter &painter, const QRect &bounds, const records::GameSummary *game,
                      bool isCurrent);
    /// The card's lines, which are also what a search looks through. Any thread may call it.
    static QString text(const records::GameSummary &game);

private:
    static QStringList lines(const records::GameSummary &game);
};

} // namespace gui
