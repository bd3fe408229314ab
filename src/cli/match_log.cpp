#include "cli/match_log.h"

#include <QFileInfo>

#include <numeric>

using namespace gobang;
using namespace gomocup;
using namespace std::chrono;

namespace cli {
namespace {

/// A move that takes this much more than its allowance is counted as late.
constexpr milliseconds tolerance(10);

} // namespace

MatchLog::MatchLog(const Invocation &call, std::array<Contestant, 2> contestants)
    : m_contestants(std::move(contestants))
{
    if (!call.has("sgf"))
        return;
    m_file.emplace(call.path("sgf"));
    if (const auto error = m_file->open())
        throw BadInput{describe(*error)};
}

void MatchLog::add(const RefereedGame::Result &result)
{
    for (const int index : {0, 1})
        std::ranges::copy(result.times[index], std::back_inserter(m_times[index]));
    const Outcome outcome = *result.game.outcome();
    if (outcome.winner && outcome.ending != Ending::Five) {
        const int loser = result.contestantWith(opposite(*outcome.winner));
        ++m_forfeits[loser];
        printNote(Cli::tr("%1 forfeits a game: %2")
                      .arg(nameOf(loser),
                           result.failure ? EngineProcess::describe(*result.failure, result.detail)
                                          : Cli::tr("It ran out of time.")));
    }
    if (const auto error = m_file ? m_file->append(recordOf(result)) : std::nullopt)
        printNote(describe(*error));
}

QJsonObject MatchLog::summaryOf(int index)
{
    std::vector<microseconds> &times = m_times[index];
    std::ranges::sort(times);
    const auto inMs = [](microseconds time) { return static_cast<double>(time.count()) / 1000; };
    const auto quantile = [&](std::size_t percent) {
        return times.empty() ? 0 : inMs(times[(times.size() - 1) * percent / 100]);
    };
    const auto late = std::ranges::upper_bound(times, m_contestants[index].timePerMove + tolerance);
    return {{"name", nameOf(index)},
            {"moves", static_cast<int>(times.size())},
            {"meanMs", inMs(std::reduce(times.begin(), times.end())
                            / std::max<int>(static_cast<int>(times.size()), 1))},
            {"p99Ms", quantile(99)},
            {"longestMs", quantile(100)},
            {"late", static_cast<int>(times.end() - late)},
            {"forfeits", m_forfeits[index]}};
}

QString MatchLog::nameOf(int index) const
{
    const EngineProcess::Config &program = m_contestants[index].program;
    return (QFileInfo(program.program).completeBaseName() + ' ' + program.settings.join(' '))
        .trimmed();
}

QString MatchLog::describe(const QString &writeError) const
{
    return Cli::tr("cannot write %1: %2").arg(m_file->path(), writeError);
}

/// The record gives each move's thinking time as its comment.
records::Record MatchLog::recordOf(const RefereedGame::Result &result) const
{
    records::Record record =
        records::Record::of(result.game, nameOf(result.contestantWith(Colour::Black)),
                            nameOf(result.contestantWith(Colour::White)));
    auto times = result.times;
    if (result.game.outcome()->ending == Ending::Time && !result.failure)
        times[result.contestantWith(result.game.toMove())].pop_back();
    for (auto node = record.tree.endOfLine(); record.tree.turn(node);
         node = *record.tree.parent(node)) {
        auto &own = times[result.contestantWith(record.tree.turn(node)->colour)];
        if (own.empty())
            break;
        record.tree.editNotes(node).comment =
            std::to_string(round<milliseconds>(own.back()).count()) + " ms";
        own.pop_back();
    }
    return record;
}

} // namespace cli
