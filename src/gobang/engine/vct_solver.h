#pragma once

#include "gobang/engine/evaluator.h"
#include "gobang/engine/vcf_solver.h"

#include <unordered_map>

namespace engine {

/// Proves wins by threats, by a depth-first proof-number search. A threat is a move after which
/// the attacker would win by continuous fours if the defender passed; every move that spoils those
/// fours is tried against it. The evaluation only decides what is looked at first.
class VctSolver
{
public:
    enum class Attacks : std::uint8_t {
        FoursAndThrees,
        QuietThreatsToo, ///< Also closed threes and open twos that prepare a win by fours.
    };

    /// Only wins whose lines are no longer than `maxLength` count.
    VctSolver(const gobang::Start &start, Attacks attacks, std::function<bool()> mustStop,
              int maxLength = cellCount);

    /// Goes on for about that many more nodes.
    void work(std::uint64_t nodeBudget);

    bool isProved() const { return m_root.proof == 0; }
    bool isDisproved() const { return m_root.disproof == 0; }
    /// Whether more work can still decide it. The memory that it may use is limited.
    bool canContinue() const;
    std::uint64_t nodes() const { return m_expansions + m_vcf.nodes(); }

    /// Requires a proof.
    WinningLine line();

private:
    using Number = std::uint32_t;
    static constexpr Number infinite = 1 << 30;

    /// About how much is left to do to prove the win, and to disprove it.
    struct Numbers
    {
        Number proof = 1;
        Number disproof = 1;
    };

    struct Node;
    struct Edge
    {
        Node *node = nullptr; ///< Until it has been visited.
        Cell cell = noCell;
        Number firstProof = 1;

        Numbers numbers() const;
    };

    struct Node : Numbers
    {
        std::vector<Edge> edges{};
        int length = 0; ///< Of the win, once proved.
        bool isExpanded = false;
    };

    bool isAttackersTurn() const { return m_position.toMove() == m_attacker; }
    void visit(Node &node, Numbers limits);
    void update(Node &node) const;
    void expand(Node &node);
    std::optional<WinningLine> vcfWithin(int length);
    void addAttacks(Node &node);
    CellSet attackingCells();
    const Edge *nextOnLine(const Node &node) const;
    Cell losingDefence();

    Evaluator m_evaluator;
    Position m_position;
    Colour m_attacker;
    Attacks m_attacks;
    int m_maxStones;
    std::function<bool()> m_mustStop;
    VcfSolver m_vcf;
    Node m_root;
    std::unordered_map<std::uint64_t, Node> m_nodes;
    std::size_t m_edgeCount = 0;
    std::uint64_t m_expansions = 0;
    std::uint64_t m_nodeLimit = 0;
};

} // namespace engine
