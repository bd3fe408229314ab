#pragma once

#include "gobang/rules/game_tree.h"

namespace play {

/// A node's place in a picture of the variations: moves run to the right, and each variation has a
/// row below the line that it leaves.
struct VariationPlace
{
    gobang::GameTree::Node node{};
    int column = 0;
    int row = 0;
    int parentRow = 0;
    int moveNumber = 0;
    /// Moves follow it that are left out.
    bool isFolded = false;
};

/// Lays out the whole tree if it is small. Of a large one it takes only the line to `lineEnd` and
/// the first move of each variation off that line.
std::vector<VariationPlace> layOutVariations(const gobang::GameTree &tree,
                                             gobang::GameTree::Node lineEnd);

} // namespace play
