#include "gui/hanoi/race_model.h"

namespace gui {

void RaceModel::start(const hanoi::Puzzle &left, const hanoi::Puzzle &right)
{
    m_lanes = {left, right};
    m_winner.reset();
    if (left.isSolved() || right.isSolved())
        m_winner = left.isSolved() ? 0 : 1;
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
