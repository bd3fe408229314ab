#include "gobang/play/variation_layout.h"

#include <algorithm>
#include <span>

using gobang::GameTree;

namespace play {
namespace {

using Node = GameTree::Node;

constexpr std::size_t mostNodesShownWhole = 3000;

/// Follows first children for as long as they are shown.
template <typename IsOpen>
std::vector<VariationPlace> chainFrom(VariationPlace place, const GameTree &tree, IsOpen isOpen)
{
    std::vector<VariationPlace> chain;
    for (std::optional<Node> node = place.node; node; ++place.column) {
        place.node = *node;
        place.moveNumber += tree.turn(*node) ? 1 : 0;
        place.isFolded = !isOpen(place) && tree.firstChild(*node);
        chain.push_back(place);
        node = place.isFolded ? std::nullopt : tree.firstChild(*node);
    }
    return chain;
}

} // namespace

std::vector<VariationPlace> layOutVariations(const GameTree &tree, Node lineEnd)
{
    const std::vector<Node> line = tree.pathTo(lineEnd);
    const auto isOpen = [&](const VariationPlace &place) {
        return tree.nodeCount() <= mostNodesShownWhole
               || (place.column < std::ssize(line) && line[place.column] == place.node);
    };
    std::vector<VariationPlace> places;
    std::vector<int> firstFreeRows;
    // The latest branches are placed first, so that earlier ones pass below them without crossing.
    for (std::vector<VariationPlace> waiting(1); !waiting.empty();) {
        std::vector<VariationPlace> chain = chainFrom(waiting.back(), tree, isOpen);
        waiting.pop_back();
        // The line from the parent comes down the column before the chain.
        const int first = std::max(0, chain.front().column - 1);
        const int end = chain.back().column + 1;
        firstFreeRows.resize(std::max<std::size_t>(firstFreeRows.size(), end));
        const std::span rows = std::span(firstFreeRows).subspan(first, end - first);
        const int row = std::ranges::max(rows);
        std::ranges::fill(rows, row + 1);

        for (VariationPlace &place : chain) {
            place.row = row;
            place.parentRow = &place == &chain.front() ? place.parentRow : row;
            const std::vector<Node> children =
                place.isFolded ? std::vector<Node>() : tree.children(place.node);
            for (std::size_t index = children.size(); index > 1; --index)
                waiting.push_back(
                    {children[index - 1], place.column + 1, 0, row, place.moveNumber});
        }
        places.insert(places.end(), chain.begin(), chain.end());
    }
    return places;
}

} // namespace play
