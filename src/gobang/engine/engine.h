#pragma once

#include "gobang/engine/evaluator.h"
#include "gobang/engine/hash_table.h"
#include "gobang/engine/search_limits.h"
#include "gobang/engine/tuning.h"

#include <functional>
#include <stop_token>

namespace engine {

struct Answer
{
    /// The principal variation: the best move and the expected replies. It is empty only if no
    /// point is allowed.
    std::vector<gobang::Point> line{};
    Score score = 0;
    int depth = 0;
    std::uint64_t nodes = 0;

    gobang::Move move() const { return line.empty() ? gobang::pass : line.front(); }
};

/// Is told of each depth that a search finishes, with the nodes of the first thread.
using Progress = std::function<void(const Answer &)>;

/// Searches one position at a time at full strength, and keeps its transposition table between
/// searches. With one thread and no time limit, the same calls give the same answers.
class Engine
{
public:
    struct Options
    {
        std::size_t hashBytes = std::size_t{32} << 20;
        Evaluation evaluation = Evaluation::Network;
        const Weights *weights = &Weights::builtIn();
        const Kernels *kernels = &Kernels::available().back();
        Tuning tuning{};

        bool operator==(const Options &) const = default;
    };

    Engine() : Engine(Options()) {}
    explicit Engine(const Options &options) : m_options(options), m_table(options.hashBytes) {}

    const Options &options() const { return m_options; }

    /// Finds a legal move, however early it is stopped. A forced move comes at once, with no score.
    Answer chooseMove(const gobang::Start &start, const Limits &limits,
                      const std::stop_token &stop = {}, const Progress &progress = {});

    /// Finds the best move that is not among `others`, and scores it even if it is forced. The line
    /// is empty if no other candidate move is left.
    Answer analyse(const gobang::Start &start, const Limits &limits,
                   std::span<const gobang::Point> others = {}, const std::stop_token &stop = {});

private:
    Answer search(const gobang::Start &start, const CellSet &moves, const Limits &limits,
                  const std::stop_token &stop, const Progress &progress = {});

    Options m_options;
    HashTable m_table;
};

} // namespace engine
