#pragma once

#include "gobang/engine/evaluator.h"
#include "gobang/engine/hash_table.h"
#include "gobang/engine/search_limits.h"
#include "gobang/engine/tuning.h"

#include <stop_token>

namespace engine {

/// One thread's principal-variation search of its own copy of a position. It is large, so keep it
/// off the stack; once made, it allocates nothing.
class Search
{
public:
    static constexpr int maxPly = 96;

    struct Setting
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

    Search(const gobang::Start &start, Setting setting);

    /// Deepens until a limit is reached, and tells which of `moves` is best. They must be allowed,
    /// there must be one, and none may make a five. Even a search that is stopped at once has a
    /// move.
    Result run(const CellSet &moves);

    std::uint64_t nodes() const { return m_nodes; }

private:
    /// The scores that still matter: above alpha and below beta.
    struct Window
    {
        Score alpha = 0;
        Score beta = 0;

        Window flipped() const { return {-beta, -alpha}; }
        bool isOpen() const { return beta - alpha > 1; }
    };

    /// What is known of the position at one ply.
    struct Frame
    {
        Impression impression;
        bool hasImpression = false;
        bool isThreatened = false;
        bool expectsCut = false;
        Score estimate = 0;
        int bestPrior = 0;
        Cell killer = noCell;
        Cell excluded = noCell; ///< While testing whether that move is the only good one.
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
    };

    Score searchAround(Score guess, int depth);
    bool hasThoughtEnough(int steadyDepths) const;

    Score search(int depth, Window window, bool expectsCut);
    std::optional<Score> settle(int depth, Window window, bool expectsCut);
    Score searchLeaf(Window window, std::optional<HashTable::Entry> known);
    std::optional<Score> cutOff(int depth, Window window, std::optional<HashTable::Entry> known);
    Score searchMoves(Node node, const CellSet &cells, std::optional<HashTable::Entry> known);
    int extensionOf(const Node &node, const CellSet &cells, const HashTable::Entry &known);
    std::span<RankedMove> rank(const CellSet &cells, Cell favourite);
    bool isHopeless(const Node &node, int gap) const;
    int reductionOf(const Node &node, Cell cell, int gap) const;
    bool tryMove(Node &node, Cell cell, int reduction, int extension = 0);
    void reward(const Node &node, std::span<const RankedMove> failures);
    std::optional<Score> winByFours(int budget, Cell last);
    std::optional<Score> winByFour(int budget, Cell cell);

    Score estimate();
    std::optional<HashTable::Entry> recall() const;
    void remember(Score score, HashTable::Bound bound, int depth, Cell move);
    void play(Cell cell);
    void takeBack();
    void extendLine(Cell cell);
    void checkLimits();

    Frame &frame() { return m_frames[m_ply]; }
    const Frame &frame() const { return m_frames[m_ply]; }
    std::int16_t &history(Cell cell)
    {
        return m_history[static_cast<int>(m_position.toMove())][cell];
    }

    Evaluator m_evaluator;
    std::array<Frame, maxPly + 1> m_frames;
    Position m_position;
    Setting m_setting;
    Tuning m_tuning;
    CellSet m_rootMoves;
    Result m_result;
    std::array<std::array<std::int16_t, cellCount>, 2> m_history{};
    std::uint64_t m_nodes = 0;
    std::uint64_t m_nextCheck = 0;
    int m_ply = 0;
    bool m_stopped = false;
};

} // namespace engine
