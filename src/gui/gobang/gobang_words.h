#pragma once

#include "gobang/records/record.h"
#include "gobang/rules/action.h"
#include "gobang/rules/named_opening.h"
#include "gobang/rules/threats.h"

#include <QCoreApplication>

namespace gui {

/// The sentences that the Gobang views share.
class GobangWords
{
    Q_DECLARE_TR_FUNCTIONS(gui::GobangWords)

public:
    static QString colour(gobang::Colour colour);
    static QString move(gobang::Move move);
    static QString rule(gobang::Rule rule);
    static QString explanation(gobang::Rule rule);
    /// Names the game's opening, as in "I7 Hogetsu". It is empty if that has no name.
    static QString opening(const gobang::Game &game);
    static QString opening(gobang::NamedOpening named);
    /// Sums up the terms, as in "Renju · 15×15 · Swap2 · 5 min + 3 s".
    static QString summary(const gobang::Terms &terms);
    static QString outcome(const gobang::Outcome &outcome,
                           const std::optional<gobang::Row> &winningRow);
    /// How the game was decided, without who won.
    static QString ending(const gobang::Outcome &outcome,
                          const std::optional<gobang::Row> &winningRow);
    static QString refusal(gobang::Refusal refusal);
    static QString foul(gobang::Foul foul);
    /// For a screen reader: the point aimed at, the last move, and every stone.
    static QString position(const gobang::Game &game, std::optional<gobang::Point> aim);
    /// Names the last move shown, as in "Move 7 of 20: Black H8."
    static QString place(const gobang::Game &game, int moves);
    /// Returns a file name with the present date and time.
    static QString fileName();
    static QString sgfFilter();

private:
    static QString rowLength(const std::optional<gobang::Row> &row);
};

} // namespace gui
