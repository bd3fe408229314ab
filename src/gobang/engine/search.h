#pragma once

#include "gobang/engine/correction_history.h"
#include "gobang/engine/evaluator.h"
#include "gobang/engine/hash_table.h"
#include "gobang/engine/search_limits.h"
#include "gobang/engine/tuning.h"

#include <functional>
#include <stop_token>

namespace engine {

/// One thread's principal variation search (PVS) of its own copy of a position. It is large, so
/// keep it off the stack; once made, it allocates nothing.
class Search
{
public:
    static constexpr int maxPly = 96;

    struct Context
    {
        const Weights &weights;
        Evaluation evaluation;
        const Kernels &kernels;
        const Tuning &tuning;
        HashTable &table;
        Limits limits;
        std::chrono::steady_clock::time_point started;
        std::stop_token stop;
    };

    struct Line
    {
        std::array<std::int16_t, maxPly> cells{};
        int length = 0;
    };

    struct Result
    {
        Line line{};
        Score score = 0;
        int depth = 0;
    };

    Search(const gobang::Start &start, Context context);

    /// Finds the best of `moves` by iterative deepening, until a limit is reached. Requires at
    /// least one move; all must be allowed, and none may make a five. Even a search that is stopped
    /// at once returns a move.
    Result run(const CellSet &moves, const std::function<void(const Result &)> &afterDepth = {});

    std::uint64_t nodes() const { return m_nodes; }

private:
    /// The alpha-beta window. Only a node on the principal variation (PV) has more than a null
    /// window.
    struct Window
    {
        Score alpha = 0;
        Score beta = 0;

        Window negated() const { return {-beta, -alpha}; }
        bool isPv() const { return beta - alpha > 1; }
    };

    /// The search stack has one frame for each ply.
    struct Frame
    {
        Activations activations;
        bool hasActivations = false;
        bool isThreatened = false;
        bool isCutNode = false;
        Score staticEval = 0;
        Score eval = 0; ///< This is the static evaluation with its correction.
        /// These hash the moves since the root of the side to move, and of the other.
        std::uint32_t ownStones = 0;
        std::uint32_t otherStones = 1U << 31;
        int bestPrior = 0;
        Cell killer = noCell;
        Cell excluded = noCell; ///< The singular extension's test leaves this move out.
        Line line;
        std::array<RankedMove, cellCount> moves;
    };

    /// A position whose moves are being searched.
    struct Node
    {
        int depth = 0;
        Window window;
        Score best = -infiniteScore;
        Cell bestMove = noCell;
        int tried = 0;
        bool mayGiveUp = false;
    };

    Score aspirationSearch(Score guess, int depth);
    bool isPastSoftTime(int stableDepths) const;

    Score search(int depth, Window window, bool isCutNode);
    std::optional<Score> resolveForced(int depth, Window window, bool isCutNode);
    Score quiescenceSearch(Window window, std::optional<HashTable::Entry> entry);
    std::optional<Score> tryFutilityAndRazoring(int depth, Window window,
                                                std::optional<HashTable::Entry> entry);
    Score searchMoves(Node node, const CellSet &cells, std::optional<HashTable::Entry> entry);
    Score conclude(const Node &node, Score firstAlpha, std::span<const RankedMove> failures);
    int singularExtension(const Node &node, const CellSet &cells, const HashTable::Entry &entry);
    std::span<RankedMove> rank(const CellSet &cells, Cell hashMove);
    bool prunesLateMove(const Node &node, int gap) const;
    int lateMoveReduction(const Node &node, Cell cell, int gap) const;
    int costOf(Cell cell) const;
    bool tryMove(Node &node, Cell cell, int reduction, int extension = 0);
    void updateMoveOrder(const Node &node, std::span<const RankedMove> failures);
    std::optional<Score> searchVcf(int budget, Cell last);
    std::optional<Score> tryVcfMove(int budget, Cell cell);

    Score evaluate();
    std::optional<HashTable::Entry> probe() const;
    void store(Score score, HashTable::Bound bound, int depth, Cell move);
    void play(Cell cell);
    void takeBack();
    void updatePv(Cell cell);
    void checkLimits();

    Frame &frame() { return m_frames[m_ply]; }
    const Frame &frame() const { return m_frames[m_ply]; }
    std::int16_t &history(Cell cell)
    {
        return m_history[static_cast<int>(m_position.toMove())][cell];
    }
    /// It is the move that last refuted the opponent's last move.
    Cell &countermove()
    {
        return m_countermoves[static_cast<int>(m_position.toMove())][m_position.recentCell(0)];
    }
    CorrectionHistory::Keys correctionKeys() const
    {
        return CorrectionHistory::keysOf(m_position, frame().ownStones);
    }

    Evaluator m_evaluator;
    std::array<Frame, maxPly + 1> m_frames;
    Position m_position;
    Context m_context;
    Tuning m_tuning;
    CellSet m_rootMoves;
    Result m_result;
    std::array<std::array<std::int16_t, cellCount>, 2> m_history{};
    std::array<std::array<Cell, cellCount>, 2> m_countermoves{};
    CorrectionHistory m_corrections;
    std::uint64_t m_nodes = 0;
    std::uint64_t m_nextCheck = 0;
    int m_ply = 0;
    bool m_stopped = false;
};

} // namespace engine
