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
    QString result{}; ///< As SGF writes it: "B+R", "0" and so on.

    static Record of(const gobang::Game &game, const QString &blackName, const QString &whiteName);

    std::optional<gobang::Outcome> recordedOutcome() const;
    /// Of the main line: by the board, else as recorded.
    std::optional<gobang::Outcome> outcome() const;
    bool isEmpty() const;
    /// The game with only the line that ends at that node.
    Record lineTo(gobang::GameTree::Node end) const;
};

/// The short texts that a node puts on points of the board.
std::vector<std::pair<gobang::Point, QString>> labelsOf(const gobang::GameTree &tree,
                                                        gobang::GameTree::Node node);

} // namespace records
