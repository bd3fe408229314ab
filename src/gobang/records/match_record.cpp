#include "gobang/records/match_record.h"

#include "gobang/records/formats.h"

using namespace gobang;

namespace records {

Record recordOf(const MatchState &state, const QString &blackName, const QString &whiteName)
{
    Record record = Record::of(state.game, blackName, whiteName);
    if (state.opening != Opening::Yamaguchi)
        return record;

    GameTree &tree = record.tree;
    // The path starts at the root, so a move's number is its index.
    const auto path = tree.pathTo(tree.endOfLine());
    tree.editNotes(GameTree::Node::Root).properties.push_back({"RU", {"Yamaguchi"}});
    if (state.fifthCount > 0)
        tree.editNotes(path[3]).comment = "N = " + std::to_string(state.fifthCount);
    Property labels{"LB", {}};
    for (int index = 0; const Point point : state.fifths)
        labels.values.push_back(sgf::pointText(point, tree.size()) + ':' + fifthLetter(index++));
    if (!labels.values.empty())
        tree.editNotes(path[4]).properties.push_back(labels);
    return record;
}

} // namespace records
