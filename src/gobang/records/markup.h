#pragma once

#include "gobang/rules/game_tree.h"

#include <QString>

namespace records {

/// A label or a shape on a point. SGF calls these markup.
struct Mark
{
    enum class Shape : std::uint8_t { Label, Triangle, Square, Circle, Cross };

    gobang::Point point;
    Shape shape = Shape::Label;
    QString text{}; ///< Only a label has one.

    bool operator==(const Mark &) const = default;
};

std::vector<Mark> marksOf(const gobang::GameTree &tree, gobang::GameTree::Node node);

/// Returns the node's properties with these marks in place of its own.
std::vector<gobang::Property> propertiesWith(const std::vector<Mark> &marks,
                                             const gobang::GameTree &tree,
                                             gobang::GameTree::Node node);

} // namespace records
