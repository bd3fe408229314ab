#pragma once

#include "engine/engine.h"
#include "engine/hash_table.h"
#include "engine/position.h"

namespace engine {

/// One alpha-beta search, deepened step by step, on its own copy of a position.
class Search
{
public:
    Search(const gobang::Start &start, const Limits &limits, std::stop_token stop);

    Answer run(std::uint32_t seed);

private:
    static constexpr int maxPly = 96;

    struct Candidate
    {
        Cell cell = noCell;
        int priority = 0;
    };
    using Candidates = std::span<Candidate>;

    /// The scores that still matter: above alpha and below beta.
    struct Window
    {
        int alpha = 0;
        int beta = 0;

        Window flipped() const { return {-beta, -alpha}; }
    };

    struct Best
    {
        int score = 0;
        Cell move = noCell;
    };

    Candidates rootCandidates(std::uint32_t seed);
    template <typename Filter>
    Candidates collect(int ply, Filter wanted);
    Candidates candidates(int ply, Cell favourite);

    int search(int depth, int ply, Window window);
    Best searchMoves(Candidates moves, int depth, int ply, Window window);
    int searchLateMove(Cell cell, int rank, int depth, int ply, Window window);
    int searchFours(int budget, int ply, Window window);
    int searchAfter(Cell cell, int depth, int ply, Window window);
    std::optional<int> decidedScore(int ply) const;
    bool facesUnstoppableThreat() const;
    bool mustStop();

    std::chrono::steady_clock::time_point m_started = std::chrono::steady_clock::now();
    Position m_position;
    Limits m_limits;
    std::stop_token m_stop;
    HashTable m_table;
    std::uint64_t m_nodes = 0;
    int m_rootDepth = 0;
    bool m_stopped = false;
    /// A list for each ply, so that the search allocates nothing.
    std::array<std::array<Candidate, gobang::Board::maxSize * gobang::Board::maxSize>, maxPly>
        m_lists;
};

} // namespace engine
