#include "gui/hanoi/discover_model.h"

using namespace hanoi;

namespace gui {

DiscoverModel::DiscoverModel()
{
    m_playback.setRate(0.25);
    m_playback.load(DiscoverSetup::Conclusion);
}

void DiscoverModel::open(const DiscoverSetup &setup)
{
    m_setup = setup;
    m_playback.seek(setup.firstStep);
}

int DiscoverModel::revealedRows() const
{
    return static_cast<int>(std::min<Step>(step(), DiscoverSetup::rowCount));
}

void DiscoverModel::reveal(int row)
{
    if (row >= revealedRows())
        m_playback.seek(row + 1);
}

std::strong_ordering DiscoverModel::guess(MoveCount moves)
{
    const auto verdict = moves <=> towerCost(revealedRows() + 1);
    if (std::is_eq(verdict))
        m_playback.stepForward();
    return verdict;
}

bool DiscoverModel::stepInLesson(Direction direction)
{
    const bool hasRoom =
        direction == Direction::Back ? step() > m_setup.firstStep : step() < m_setup.lastStep;
    return hasRoom && m_playback.step(direction);
}

} // namespace gui
