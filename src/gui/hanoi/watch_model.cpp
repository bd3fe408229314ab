#include "gui/hanoi/watch_model.h"

#include "support/settings.h"

using namespace hanoi;

namespace gui {
namespace {

constexpr auto watchDiscsKey = "hanoi/discs";
constexpr auto speedKey = "hanoi/speed";

} // namespace

WatchModel::WatchModel() : m_speedNotch(support::numberSetting(speedKey, 2, 0, speeds.size() - 1))
{
    connect(&m_playback, &Playback::playingChanged, this, &WatchModel::applySpeed);
    connect(&m_playback, &Playback::moved, this, [this](Playback::Index from) {
        const Playback::Index to = m_playback.index();
        emit moved(std::max(from, to) - std::min(from, to) == 1);
    });
    applySpeed();
    open({support::numberSetting(watchDiscsKey, m_setup.discs, 1, maxDiscs)});
}

void WatchModel::open(const WatchSetup &setup)
{
    m_playback.pause();
    m_setup = setup;
    solve(setup.movesDone);
}

MoveCount WatchModel::movesDone() const
{
    const Playback::Index step = m_playback.index();
    return showsBlock() && step > 0 ? m_solution.phaseEnds()[step - 1] : step;
}

std::optional<QByteArray> WatchModel::listOfMoves() const
{
    if (m_solution.length() > maxListedMoves)
        return std::nullopt;
    QByteArray list;
    for (MoveCount number = 1; number <= m_solution.length(); ++number)
        list.append(toText(m_solution.moveAt(number)).c_str()).append('\n');
    return list;
}

void WatchModel::setDiscs(int discs)
{
    m_setup.discs = discs;
    support::storeSetting(watchDiscsKey, discs);
    solve();
}

void WatchModel::setSpeedNotch(int notch)
{
    m_speedNotch = notch;
    support::storeSetting(speedKey, notch);
    applySpeed();
}

void WatchModel::setLegend(bool shows)
{
    open({shows ? maxDiscs
                : support::numberSetting(watchDiscsKey, WatchSetup().discs, 1, maxDiscs - 1)});
}

void WatchModel::setRule(Rule rule)
{
    if (m_setup.pegs == 4)
        setPegs(3);
    m_setup.rule = rule;
    m_setup.discs = std::min(m_setup.discs, maxDiscsUnder(rule));
    solve();
}

void WatchModel::setPegs(int pegs)
{
    m_setup.pegs = pegs;
    m_setup.rule = Rule::Classic;
    m_setup.from = Peg::A;
    m_setup.to = static_cast<Peg>(pegs - 1);
    solve();
}

void WatchModel::setSource(Peg peg)
{
    if (peg == m_setup.to)
        m_setup.to = m_setup.from;
    m_setup.from = peg;
    solve();
}

void WatchModel::setTarget(Peg peg)
{
    if (peg == m_setup.from)
        m_setup.from = m_setup.to;
    m_setup.to = peg;
    solve();
}

void WatchModel::setShowsBlock(bool shows)
{
    if (shows == m_setup.showsBlock)
        return;
    const MoveCount moves = movesDone();
    m_setup.showsBlock = shows;
    load(moves);
}

void WatchModel::seek(MoveCount moves)
{
    m_playback.seek(stepAt(moves));
}

void WatchModel::seekExactly(MoveCount moves)
{
    setShowsBlock(false);
    seek(moves);
}

/// When it runs through, a second step skips to the end.
bool WatchModel::stepInLesson(Direction direction)
{
    if (!m_setup.runsThrough)
        return m_playback.step(direction);
    constexpr double seconds = 12;
    const Playback::Index end = direction == Direction::Forward ? m_playback.last() : 0;
    if (m_playback.index() == end)
        return false;
    if (m_playback.index() > 0 || m_playback.isPlaying()) {
        m_playback.seek(end);
    } else {
        m_playback.play();
        m_playback.setRate(static_cast<double>(end) / seconds);
    }
    return true;
}

void WatchModel::solve(MoveCount moves)
{
    m_solution = Solution(m_setup.discs, m_setup.pegs, m_setup.from, m_setup.to, m_setup.rule);
    load(moves);
}

void WatchModel::load(MoveCount moves)
{
    m_playback.load(stepAt(m_solution.length()), stepAt(moves));
    emit setupChanged();
}

void WatchModel::applySpeed()
{
    m_playback.setRate(speeds[m_speedNotch]);
    emit speedChanged();
}

Playback::Index WatchModel::stepAt(MoveCount moves) const
{
    return showsBlock() && moves > 0 ? m_solution.phaseOf(moves) + 1 : moves;
}

} // namespace gui
