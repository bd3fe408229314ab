#include "gui/hanoi/race_model.h"

namespace gui {

void RaceModel::start(const hanoi::Puzzle &puzzle)
{
    m_lanes.fill(puzzle.restarted());
    m_winner.reset();
    emit changed();
}

void RaceModel::moveDisc(int index, int disc, hanoi::Peg to)
{
    hanoi::Puzzle &puzzle = m_lanes[index];
    if (puzzle.isSolved())
        return;
    if (const auto error = puzzle.move(disc, to))
        return emit moveRefused(index, *error);
    if (puzzle.isSolved() && !m_winner)
        m_winner = index;
    emit changed();
    if (puzzle.isSolved())
        emit finished(index);
}

} // namespace gui
