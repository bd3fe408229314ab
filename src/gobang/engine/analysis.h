#pragma once

#include "gobang/rules/game.h"

#include <functional>
#include <memory>
#include <stop_token>

namespace engine {

class Engine;
struct Answer;

struct Analysis
{
    struct Candidate
    {
        enum class Verdict : std::uint8_t { Loses, Open, Wins };

        /// It starts with the move itself. A win's or a loss's line ends the game.
        std::vector<gobang::Point> line;
        double chance = 0; ///< This is the winning chance of the side to move.
        Verdict verdict = Verdict::Open;

        /// Counts the winner's moves in a line that is won or lost, the five included.
        int movesToWin() const
        {
            return static_cast<int>(line.size() + (verdict == Verdict::Wins ? 1 : 0)) / 2;
        }
    };

    std::vector<Candidate> candidates{}; ///< The best comes first.
    int depth = 0;
    std::uint64_t nodesPerSecond = 0;
    /// Every candidate is won or lost, or the search can go no deeper.
    bool isComplete = false;
};

/// Searches a position's best few moves ever deeper (multi-PV).
class Analyser
{
public:
    static constexpr int candidateCount = 3;

    /// Requires a game in progress.
    explicit Analyser(const gobang::Start &start);
    ~Analyser();

    /// Calls `report` after each depth, until it is stopped or complete. The next run goes on from
    /// there.
    void run(int threads, const std::function<void(const Analysis &)> &report,
             const std::stop_token &stop = {});

private:
    using Candidate = Analysis::Candidate;

    void solve(const std::stop_token &stop);
    Analysis searchNextDepth(int threads, const std::stop_token &stop);
    Candidate candidateFor(const Answer &answer, const std::stop_token &stop);
    Candidate toTheFive(const Candidate &found, const std::stop_token &stop);

    gobang::Start m_start;
    std::unique_ptr<Engine> m_engine;
    Analysis m_analysis;
    std::vector<gobang::Point> m_forcedWin;
    /// The wins and losses that have been played out, each with its score.
    std::vector<std::pair<int, Candidate>> m_decided;
    std::uint64_t m_nodes = 0;
    std::uint64_t m_solverNodes = 0;
};

} // namespace engine
