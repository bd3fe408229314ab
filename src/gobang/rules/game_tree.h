#pragma once

#include "gobang/rules/game.h"

namespace gobang {

struct Turn
{
    Colour colour = Colour::Black;
    Move move;

    bool operator==(const Turn &) const = default;
};

struct Placement
{
    Point point;
    std::optional<Colour> stone; ///< A nullopt clears the point.

    bool operator==(const Placement &) const = default;
};

/// A property from a file that Trivium does not interpret, but writes back.
struct Property
{
    std::string name;
    std::vector<std::string> values;

    bool operator==(const Property &) const = default;
};

/// All that a node may hold besides its move. Text is UTF-8.
struct Notes
{
    std::vector<Placement> setUp; ///< These are placed before the node's move.
    std::optional<Colour> toMove;
    std::string comment;
    std::vector<Property> properties;

    bool operator==(const Notes &) const = default;
};

/// A game with its variations as a record gives them, legal or not. The nodes lie in one array, so
/// that no operation, not even destruction, recurses on the depth.
class GameTree
{
public:
    enum class Node : std::uint32_t { Root };

    /// The game up to a node, or up to just before the first node that cannot be played.
    struct Replay
    {
        Game game;
        std::optional<Node> impossible;
        MoveFault fault = MoveFault::GameOver; ///< This says why `impossible` cannot be played.
    };

    explicit GameTree(int size = Board::usualSize, Rule rule = Rule::Freestyle);
    explicit GameTree(const Game &game);

    int size() const { return m_size; }
    Rule rule() const { return m_rule; }
    void setRule(Rule rule) { m_rule = rule; }
    /// Counts all but the root, and also those that setChildren() has removed.
    std::size_t nodeCount() const { return m_entries.size() - 1; }
    void reserve(std::size_t nodes) { m_entries.reserve(nodes + 1); }

    /// Returns nullopt for the root, and for a node that only holds notes.
    std::optional<Turn> turn(Node node) const { return at(node).turn.unpacked(); }
    const Notes &notes(Node node) const { return m_notes[at(node).notes]; }
    /// The reference is valid until the next call of editNotes().
    Notes &editNotes(Node node);

    std::optional<Node> parent(Node node) const;
    /// The first child continues the main line.
    std::optional<Node> firstChild(Node node) const { return link(at(node).firstChild); }
    std::optional<Node> nextSibling(Node node) const { return link(at(node).nextSibling); }
    std::vector<Node> children(Node node) const;
    /// Returns false if setChildren() has removed the node or one of its ancestors.
    bool contains(Node node) const;

    /// Returns the nodes from the root to `node`, inclusive.
    std::vector<Node> pathTo(Node node) const;
    /// Follows first children from `node`, and returns the last one.
    Node endOfLine(Node node = Node::Root) const;
    std::vector<Turn> mainLine() const;
    Replay replay(Node node) const;

    /// Adds a node as the last child of `parent`. Its move must be on the board.
    Node add(Node parent, std::optional<Turn> turn);
    /// Reorders a node's children, removes some with their subtrees, or restores removed ones.
    void setChildren(Node parent, const std::vector<Node> &children);

    /// Visits `top` and all below it: each node before its children, with `enter`, and after them,
    /// with `leave`.
    template <typename Enter, typename Leave>
    void walk(Enter enter, Leave leave, Node top = Node::Root) const
    {
        for (Node node = top;;) {
            enter(node);
            std::optional<Node> next = firstChild(node);
            for (; !next; node = at(node).parent) {
                leave(node);
                if (node == top)
                    return;
                next = nextSibling(node);
            }
            node = *next;
        }
    }

private:
    /// A library has millions of turns, so each takes three bytes.
    class PackedTurn
    {
    public:
        explicit PackedTurn(std::optional<Turn> turn = {});
        std::optional<Turn> unpacked() const;

    private:
        enum class Kind : std::uint8_t { None, Black, White };
        static constexpr std::uint8_t passColumn = 0xFF;

        Kind m_kind = Kind::None;
        std::uint8_t m_column = passColumn;
        std::uint8_t m_row = 0;
    };

    /// The root is nobody's child or sibling, so as a link it means "none".
    struct Entry
    {
        PackedTurn turn;
        Node parent = Node::Root;
        Node firstChild = Node::Root;
        Node lastChild = Node::Root;
        Node nextSibling = Node::Root;
        std::uint32_t notes = 0;
    };

    static std::optional<Node> link(Node node)
    {
        return node == Node::Root ? std::nullopt : std::optional(node);
    }
    const Entry &at(Node node) const { return m_entries[static_cast<std::size_t>(node)]; }
    Entry &at(Node node) { return m_entries[static_cast<std::size_t>(node)]; }
    void append(Node parent, Node child);
    Colour sideToMoveAfterSetUp(Node node, const Board &board) const;

    int m_size;
    Rule m_rule;
    std::vector<Entry> m_entries = std::vector<Entry>(1);
    /// Most nodes have no notes, and share the empty entry at index 0.
    std::vector<Notes> m_notes = std::vector<Notes>(1);
};

} // namespace gobang
