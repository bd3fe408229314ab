#pragma once

#include "gobang/engine/evaluator.h"
#include "gobang/engine/vcf_solver.h"

#include <unordered_map>

namespace engine {

/// Proves a VCT (see solver.h) by depth-first proof-number search (df-pn). A threat is a move after
/// which the attacker would have a VCF if the defender passed, and every move that refutes that VCF
/// is tried against it. The evaluation only decides what is searched first.
class VctSolver
{
public:
    enum class Attacks : std::uint8_t {
        FoursAndThrees,
        LikelyThreats, ///< It also tries closed threes and open twos that prepare a short VCF.
        EveryThreat,   ///< It tries every move, and looks far for the VCF that each may prepare.
    };

    struct Problem
    {
        gobang::Start start;
        /// If the defender is to move, it must have no five to make.
        Colour attacker;
        std::function<bool()> mustStop;
        std::uint64_t nodeBudget;
        /// Only wins whose lines are no longer than this count.
        int maxLength = cellCount;
    };

    VctSolver(const Problem &problem, Attacks attacks);

    /// Continues the search for about that many more nodes.
    void work(std::uint64_t nodeBudget);

    bool isProved() const { return m_root.proof == 0; }
    bool isDisproved() const { return m_root.disproof == 0; }
    /// Tells whether the position is still undecided and the memory limit leaves room for more
    /// work.
    bool canContinue() const;
    std::uint64_t nodes() const { return m_expansions + m_vcf.nodes(); }

    /// Tells whether a move was taken for no threat when its VCF search ran out of nodes.
    bool hasCutTestsShort() const { return m_hasCutTestsShort; }

    /// Requires isProved().
    WinningLine line();
    /// Returns the move that disproves the win where the defender starts, or noCell.
    Cell defence() const;

private:
    using Number = std::uint32_t;
    static constexpr Number infinite = 1 << 30;

    /// The proof and disproof numbers estimate the work left to prove the win and to disprove it.
    struct Numbers
    {
        Number proof = 1;
        Number disproof = 1;
    };

    struct Node;
    struct Edge
    {
        Node *node = nullptr; ///< It is null until the edge has been visited.
        Cell cell = noCell;
        Number firstProof = 1;

        Numbers numbers() const;
    };

    struct Node : Numbers
    {
        std::vector<Edge> edges{};
        int length = 0; ///< Once the node is proved, this is the win's length in plies.
        bool isExpanded = false;
    };

    bool isAttackersTurn() const { return m_position.toMove() == m_attacker; }
    void visit(Node &node, Numbers limits);
    void follow(Edge &edge, Numbers limits);
    void update(Node &node) const;
    void expand(Node &node);
    std::optional<WinningLine> vcfWithin(int length, std::uint64_t nodeBudget);
    std::optional<WinningLine> threatWithin(int length);
    void addAttacks(Node &node);
    CellSet attackingCells();
    bool isCounterFour(const Node &node, const Edge &edge) const;
    int lengthAfter(const Node &node, const Edge &edge) const;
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
    /// Most moves fail at once. They share this node, which saves most of the memory.
    Node m_refuted{{infinite, 0}, {}, 0, true};
    std::unordered_map<std::uint64_t, Node> m_nodes;
    std::size_t m_edgeCount = 0;
    std::uint64_t m_expansions = 0;
    std::uint64_t m_nodeLimit = 0;
    bool m_hasCutTestsShort = false;
};

} // namespace engine
