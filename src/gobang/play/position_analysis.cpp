#include "gobang/play/position_analysis.h"

using namespace gobang;

namespace play {

PositionAnalysis::PositionAnalysis()
{
    m_nextStone.setInterval(std::chrono::milliseconds(550));
    connect(&m_nextStone, &QTimer::timeout, this, [this] {
        if (++*m_stonesShown >= selected()->line.size())
            m_nextStone.stop();
        emit changed();
    });
    connect(&m_coach, &Coach::analysed, this,
            [this](const engine::Analysis &analysis, bool isFinal) {
                m_analysis = analysis;
                m_isFinal = isFinal;
                emit changed();
            });
}

void PositionAnalysis::setPosition(const std::optional<Start> &position)
{
    if (std::exchange(m_position, position) == position)
        return;
    m_analysis = {};
    m_isFinal = false;
    m_selected = 0;
    if (position)
        m_coach.analyse(*position);
    else
        m_coach.cancel();
    setPlayingOut(false);
}

const PositionAnalysis::Candidate *PositionAnalysis::selected() const
{
    const auto &candidates = m_analysis.candidates;
    return candidates.empty() ? nullptr
                              : &candidates[m_selected < candidates.size() ? m_selected : 0];
}

void PositionAnalysis::select(std::size_t index)
{
    m_selected = index;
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
        // A deeper search would change the line while it is being shown.
        m_coach.cancel();
        m_isFinal = true;
        m_stonesShown = 1;
        m_nextStone.start();
    }
    emit changed();
}

} // namespace play
