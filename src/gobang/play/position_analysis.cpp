#include "gobang/play/position_analysis.h"

#include "support/settings.h"

#include <QThread>

using namespace gobang;
using namespace std::chrono_literals;

namespace play {
namespace {

constexpr auto threadsKey = "gobang/analysisThreads";

} // namespace

PositionAnalysis::PositionAnalysis()
    : m_threads(
        support::numberSetting(threadsKey, std::max(1, mostThreads() / 2), 1, mostThreads()))
{
    m_nextStone.setInterval(550ms);
    connect(&m_nextStone, &QTimer::timeout, this, [this] {
        if (++*m_stonesShown >= selected()->line.size())
            m_nextStone.stop();
        emit changed();
    });
    m_clock.setInterval(1s);
    connect(&m_clock, &QTimer::timeout, this, [this] {
        ++m_timeSpent;
        emit changed();
    });
}

void PositionAnalysis::setGame(const std::optional<Game> &game)
{
    if (std::exchange(m_game, game) == game)
        return;
    stopThinking();
    m_analyser =
        game && !game->outcome() ? std::make_unique<engine::Analyser>(game->position()) : nullptr;
    m_analysis = {};
    m_timeSpent = 0s;
    m_isStopped = false;
    m_selected.reset();
    setPlayingOut(false);
}

void PositionAnalysis::setWatched(bool watched)
{
    m_isWatched = watched;
    thinkIfWanted();
}

void PositionAnalysis::setStopped(bool stopped)
{
    m_isStopped = stopped;
    setPlayingOut(stopped && isPlayingOut());
}

int PositionAnalysis::mostThreads()
{
    return QThread::idealThreadCount();
}

void PositionAnalysis::chooseThreads(int threads)
{
    m_threads = std::clamp(threads, 1, mostThreads());
    support::storeSetting(threadsKey, m_threads);
    stopThinking();
    thinkIfWanted();
}

const PositionAnalysis::Candidate *PositionAnalysis::selected() const
{
    for (const Candidate &candidate : m_analysis.candidates) {
        if (candidate.line.front() == m_selected)
            return &candidate;
    }
    return m_analysis.candidates.empty() ? nullptr : &m_analysis.candidates.front();
}

void PositionAnalysis::select(std::size_t index)
{
    m_selected = m_analysis.candidates.at(index).line.front();
    setPlayingOut(isPlayingOut());
}

std::vector<Point> PositionAnalysis::playedOut() const
{
    std::vector<Point> line = selected() ? selected()->line : std::vector<Point>();
    line.resize(std::min(line.size(), m_stonesShown.value_or(0)));
    return line;
}

void PositionAnalysis::setPlayingOut(bool playingOut)
{
    m_stonesShown.reset();
    m_nextStone.stop();
    if (playingOut && selected()) {
        m_stonesShown = 1;
        m_nextStone.start();
    }
    thinkIfWanted();
}

void PositionAnalysis::thinkIfWanted()
{
    // A deeper search would change a line while it is being played out.
    if (!m_analyser || m_analysis.isComplete || !m_isWatched || m_isStopped || isPlayingOut()) {
        stopThinking();
    } else if (!isThinking()) {
        m_clock.start();
        m_job.start([this, threads = m_threads](const support::BackgroundJob::Task &task) {
            const auto report = [&](const engine::Analysis &analysis) {
                task.post([this, analysis] {
                    m_analysis = analysis;
                    thinkIfWanted();
                });
            };
            m_analyser->run(threads, report, task.stopToken());
        });
    }
    emit changed();
}

void PositionAnalysis::stopThinking()
{
    m_job.cancel();
    m_clock.stop();
}

} // namespace play
