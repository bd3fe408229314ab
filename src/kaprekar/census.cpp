#include "kaprekar/census.h"

#include "kaprekar/class_sizes.h"
#include "kaprekar/routine.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cassert>
#include <map>
#include <thread>

namespace kaprekar {
namespace {

using Rank = ClassSpace::Rank;

/// The cycle that a class's next number reaches, and the number of steps that takes.
struct Destination
{
    static constexpr std::uint32_t unknown = ~std::uint32_t{0};
    static constexpr std::uint32_t onPath = unknown - 1;

    std::uint32_t attractor = unknown;
    std::uint32_t steps = 0;
};

struct Tally
{
    Count count = 0;
    /// The lowest rank is kept, so that the example does not depend on the threads' timing.
    Rank example = 0;

    void add(Count more, Rank rank)
    {
        if (more > 0 && (count == 0 || rank < example))
            example = rank;
        count += more;
    }
};

/// The census of all numbers, in three passes over the classes: link each to the next, follow the
/// links to the cycles, and add each class's size to the tallies of its destination.
class FullCensus
{
public:
    FullCensus(const Question &question, const CensusOptions &options)
        : m_space(question.width, question.base),
          m_options(options),
          m_threads(options.threads > 0
                        ? options.threads
                        : std::max(1, static_cast<int>(std::thread::hardware_concurrency())))
    {}

    std::optional<Census> run()
    {
        link();
        if (!m_options.stop.stop_requested())
            follow();
        if (!m_options.stop.stop_requested())
            tally();
        return m_options.stop.stop_requested() ? std::nullopt : std::optional(result());
    }

private:
    /// Shares the ranks out in chunks. `work` gets its thread's index and a range of ranks.
    template <typename Work>
    void inParallel(int percentBefore, Work work)
    {
        constexpr Rank chunk = 1 << 14;
        std::atomic<Rank> taken = 0;
        const auto worker = [&](int thread) {
            for (Rank begin = 0; (begin = taken.fetch_add(chunk)) < m_space.size();) {
                if (m_options.stop.stop_requested())
                    return;
                work(thread, begin, std::min(begin + chunk, m_space.size()));
                if (thread == 0 && m_options.progress)
                    m_options.progress(percentBefore
                                       + static_cast<int>(50 * begin / m_space.size()));
            }
        };
        std::vector<std::jthread> helpers;
        for (int thread = 1; thread < m_threads && thread * chunk < m_space.size(); ++thread)
            helpers.emplace_back(worker, thread);
        worker(0);
    }

    void link()
    {
        m_next.resize(m_space.size());
        inParallel(0, [this](int, Rank begin, Rank end) {
            m_space.walk(begin, end, NextDigits(m_space),
                         [this](Rank rank, const NextDigits &next) {
                             m_next[rank] = m_space.rankOf(next.counts());
                         });
        });
    }

    void follow()
    {
        m_destinations.resize(m_space.size());
        std::vector<Rank> path;
        for (Rank start = 0; start < m_space.size(); ++start) {
            Rank rank = start;
            for (; m_destinations[rank].attractor == Destination::unknown; rank = m_next[rank]) {
                m_destinations[rank].attractor = Destination::onPath;
                path.push_back(rank);
            }
            if (m_destinations[rank].attractor == Destination::onPath) {
                const Destination onCycle{static_cast<std::uint32_t>(m_cycleClasses.size()), 0};
                m_cycleClasses.push_back(rank);
                for (; m_destinations[rank].attractor == Destination::onPath; path.pop_back())
                    m_destinations[path.back()] = onCycle;
            }
            for (Destination destination = m_destinations[rank]; !path.empty(); path.pop_back()) {
                m_longestPath = std::max(m_longestPath, ++destination.steps);
                m_destinations[path.back()] = destination;
            }
        }
    }

    struct Tallies
    {
        std::vector<Tally> bySteps;
        std::vector<Tally> byAttractor;
    };

    void tally()
    {
        m_totals = {std::vector<Tally>(m_longestPath + 1),
                    std::vector<Tally>(m_cycleClasses.size())};
        std::vector<Tallies> shares(m_threads, m_totals);
        inParallel(50, [&](int thread, Rank begin, Rank end) {
            Tallies &own = shares[thread];
            m_space.walk(begin, end, ClassSizes(m_space), [&](Rank rank, const ClassSizes &sizes) {
                const Count size = sizes.size();
                own.bySteps[m_destinations[rank].steps].add(size, rank);
                own.byAttractor[m_destinations[rank].attractor].add(size, rank);
            });
        });
        const auto merge = [](std::vector<Tally> &into, const std::vector<Tally> &share) {
            for (std::size_t index = 0; index < into.size(); ++index)
                into[index].add(share[index].count, share[index].example);
        };
        for (const Tallies &share : shares) {
            merge(m_totals.bySteps, share.bySteps);
            merge(m_totals.byAttractor, share.byAttractor);
        }
    }

    Census result() const
    {
        const auto shareOf = [this](const Tally &tally) {
            return Share{tally.count, m_space.exampleOf(tally.example)};
        };
        Census census;
        Count cycleMembers = 0;
        for (std::size_t index = 0; index < m_cycleClasses.size(); ++index) {
            census.attractors.push_back({trace(m_space.exampleOf(m_cycleClasses[index])).cycle,
                                         shareOf(m_totals.byAttractor[index])});
            cycleMembers += census.attractors.back().cycle.size();
        }
        std::sort(census.attractors.begin(), census.attractors.end(),
                  [](const Attractor &a, const Attractor &b) { return a.cycle[0] < b.cycle[0]; });

        // A number takes one step more than its class's next number, unless it is on a cycle
        // itself.
        census.histogram.push_back({cycleMembers, census.attractors.back().cycle.front()});
        std::ranges::transform(m_totals.bySteps, std::back_inserter(census.histogram), shareOf);
        census.histogram[1].count -= cycleMembers;
        return census;
    }

    ClassSpace m_space;
    const CensusOptions &m_options;
    int m_threads;
    std::vector<Rank> m_next;
    std::vector<Destination> m_destinations;
    std::vector<Rank> m_cycleClasses; ///< It holds one class from each cycle.
    std::uint32_t m_longestPath = 0;
    Tallies m_totals;
};

void count(Share &share, Count more, const Number &example)
{
    share.count += more;
    if (!share.example)
        share.example = example;
}

/// Returns the digits of `set`, which has a bit for each digit, in descending order.
Number fallingDigitsOf(unsigned set, int base)
{
    Number number{{}, base};
    for (int digit = base - 1; digit >= 0; --digit) {
        if (set >> digit & 1U)
            number.digits.push_back(static_cast<Digit>(digit));
    }
    return number;
}

/// Numbers with distinct digits are the permutations of a set of digits, and the sets are few
/// enough to try them all.
std::optional<Census> takeDistinctCensus(const Question &question, const std::stop_token &stop)
{
    Count ordersOfRest = 1;
    for (int factor = 2; factor < question.width; ++factor)
        ordersOfRest *= factor;

    Census census;
    std::map<Number, Attractor> attractors;
    for (unsigned set = 0; set < 1U << question.base && !stop.stop_requested(); ++set) {
        if (std::popcount(set) != question.width)
            continue;
        Number falling = fallingDigitsOf(set, question.base);
        const Step step = stepFrom(falling);
        const Trace rest = trace(step.difference);
        Count orders = ordersOfRest * (question.width - (set & 1U));
        Attractor &attractor = attractors[rest.cycle.front()];
        attractor.cycle = rest.cycle;
        count(attractor.basin, orders, falling);

        census.histogram.resize(std::max(census.histogram.size(), rest.steps.size() + 2));
        for (const Number &member : rest.cycle) {
            if (member.isDistinct() && stepFrom(member).high == step.high) {
                count(census.histogram[0], 1, member);
                --orders;
                if (member == falling)
                    falling = step.low;
            }
        }
        if (orders > 0)
            count(census.histogram[rest.steps.size() + 1], orders, falling);
    }
    while (!census.histogram.empty() && census.histogram.back().count == 0)
        census.histogram.pop_back();
    for (auto &entry : attractors)
        census.attractors.push_back(std::move(entry.second));
    return stop.stop_requested() ? std::nullopt : std::optional(census);
}

} // namespace

Count Census::total() const
{
    Count sum = 0;
    for (const Share &share : histogram)
        sum += share.count;
    return sum;
}

std::uint32_t classCount(const Question &question)
{
    return question.population == Population::All ? ClassSpace(question.width, question.base).size()
                                                  : 0;
}

int maxCensusWidth(int base)
{
    int width = maxWidth;
    while (classCount({width, base}) > maxClasses)
        --width;
    return width;
}

std::optional<Census> takeCensus(const Question &question, const CensusOptions &options)
{
    assert(classCount(question) <= maxClasses);
    if (question.population == Population::Distinct)
        return takeDistinctCensus(question, options.stop);
    return FullCensus(question, options).run();
}

} // namespace kaprekar
