#pragma once

#include "gobang/rules/game_tree.h"

#include <QString>

namespace records {

/// A game as a file holds it.
struct Record
{
    gobang::GameTree tree{};
    QString blackName{};
    QString whiteName{};
    QString result{}; ///< It is in SGF's notation, such as "B+R" or "0".
    /// These two tell of the file that was read, and are not saved. See support::Decoded.
    bool namesRule = true;
    QByteArray assumedEncoding{};

    static Record of(const gobang::Game &game, const QString &blackName, const QString &whiteName);

    std::optional<gobang::Outcome> recordedOutcome() const;
    /// Returns the main line's outcome as the board shows it, or else as recorded.
    std::optional<gobang::Outcome> outcome() const;
    bool isEmpty() const;
    /// Returns a copy that has only the line from the root to `end`.
    Record lineTo(gobang::GameTree::Node end) const;
    /// Returns a copy that has the line from the root to `top`, and all that follows `top`.
    Record branchAt(gobang::GameTree::Node top) const;
};

} // namespace records
