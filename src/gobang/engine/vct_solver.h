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
        QuietThreatsToo, ///< It also tries closed threes and open twos that prepare a VCF.
    };

    /// Only wins whose lines are no longer than `maxLength` count.
    VctSolver(const gobang::Start &start, Attacks attacks, std::function<bool()> mustStop,
              int maxLength = cellCount);

    /// Continues the search for about that many more nodes.
    void work(std::uint64_t nodeBudget);

    bool isProved() const { return m_root.proof == 0; }
    bool isDisproved() const { return m_root.disproof == 0; }
    /// Tells whether the position is still undecided and the memory limit leaves room for more
    /// work.
    bool canContinue() const;
    std::uint64_t nodes() const { return m_expansions + m_vcf.nodes(); }

    /// Requires isProved().
    WinningLine line();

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
