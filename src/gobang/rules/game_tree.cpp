#include "gobang/rules/game_tree.h"

#include <algorithm>

namespace gobang {

GameTree::PackedTurn::PackedTurn(std::optional<Turn> turn)
{
    if (!turn)
        return;
    m_kind = turn->colour == Colour::Black ? Kind::Black : Kind::White;
    if (turn->move) {
        m_column = static_cast<std::uint8_t>(turn->move->column);
        m_row = static_cast<std::uint8_t>(turn->move->row);
    }
}

std::optional<Turn> GameTree::PackedTurn::unpacked() const
{
    if (m_kind == Kind::None)
        return std::nullopt;
    return Turn{m_kind == Kind::Black ? Colour::Black : Colour::White,
                m_column == passColumn ? pass : Point{m_column, m_row}};
}

GameTree::GameTree(int size, Rule rule) : m_size(size), m_rule(rule) {}

GameTree::GameTree(const Game &game) : GameTree(game.board().size(), game.rule())
{
    const Start &start = game.start();
    start.board.forEachPoint([&](Point point) {
        if (const auto stone = start.board.at(point))
            editNotes(Node::Root).setUp.push_back({point, stone});
    });
    if (start.board.stoneCount() > 0 || start.toMove != Colour::Black)
        editNotes(Node::Root).toMove = start.toMove;

    Node node = Node::Root;
    for (int index = 0; index < game.moveCount(); ++index)
        node = add(node, Turn{game.moverOf(index), game.moves()[index]});
}

Notes &GameTree::editNotes(Node node)
{
    if (at(node).notes == 0) {
        at(node).notes = static_cast<std::uint32_t>(m_notes.size());
        m_notes.emplace_back();
    }
    return m_notes[at(node).notes];
}

std::optional<GameTree::Node> GameTree::parent(Node node) const
{
    return node == Node::Root ? std::nullopt : std::optional(at(node).parent);
}

std::vector<GameTree::Node> GameTree::children(Node node) const
{
    std::vector<Node> nodes;
    for (auto child = firstChild(node); child; child = nextSibling(*child))
        nodes.push_back(*child);
    return nodes;
}

bool GameTree::contains(Node node) const
{
    for (; node != Node::Root; node = at(node).parent) {
        if (std::ranges::count(children(at(node).parent), node) == 0)
            return false;
    }
    return true;
}

std::vector<GameTree::Node> GameTree::pathTo(Node node) const
{
    std::vector<Node> path;
    for (std::optional<Node> step = node; step; step = parent(*step))
        path.push_back(*step);
    std::ranges::reverse(path);
    return path;
}

GameTree::Node GameTree::endOfLine(Node node) const
{
    while (const auto child = firstChild(node))
        node = *child;
    return node;
}

std::vector<Turn> GameTree::mainLine() const
{
    std::vector<Turn> turns;
    for (const Node node : pathTo(endOfLine())) {
        if (turn(node))
            turns.push_back(*turn(node));
    }
    return turns;
}

GameTree::Replay GameTree::replay(Node node) const
{
    Game game({Board(m_size), m_rule});
    for (const Node step : pathTo(node)) {
        if (const Notes &held = notes(step); !held.setUp.empty() || held.toMove) {
            Board board = game.board();
            for (const Placement &placement : held.setUp)
                board.set(placement.point, placement.stone);
            game = Game({board, m_rule, held.toMove.value_or(sideToMoveAfterSetUp(step, board))});
        }
        const std::optional<Turn> played = turn(step);
        if (!played)
            continue;
        // A record may hold a forbidden move, which is played and loses, or a pass under any rule.
        if (game.outcome() || (played->move && !game.board().isFree(*played->move)))
            return {game, step, *game.check(played->move)};
        if (played->colour != game.toMove())
            game = Game({game.board(), m_rule, played->colour});
        game.play(played->move);
    }
    return {game, std::nullopt};
}

GameTree::Node GameTree::add(Node parent, std::optional<Turn> turn)
{
    const auto node = static_cast<Node>(m_entries.size());
    m_entries.push_back({PackedTurn(turn), parent});
    append(parent, node);
    return node;
}

void GameTree::append(Node parent, Node child)
{
    Entry &entry = at(parent);
    (link(entry.firstChild) ? at(entry.lastChild).nextSibling : entry.firstChild) = child;
    entry.lastChild = child;
    at(child).nextSibling = Node::Root;
}

void GameTree::setChildren(Node parent, const std::vector<Node> &children)
{
    at(parent).firstChild = Node::Root;
    for (const Node child : children)
        append(parent, child);
}

/// If a record does not name the side to move, it is the colour of the next move, or else the side
/// with fewer stones.
Colour GameTree::sideToMoveAfterSetUp(Node node, const Board &board) const
{
    if (const auto child = firstChild(node); child && turn(*child))
        return turn(*child)->colour;
    int blackStones = 0;
    board.forEachPoint(
        [&](Point point) { blackStones += board.at(point) == Colour::Black ? 1 : 0; });
    return 2 * blackStones > board.stoneCount() ? Colour::White : Colour::Black;
}

} // namespace gobang
