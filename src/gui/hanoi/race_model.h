#pragma once

#include "hanoi/puzzle.h"

#include <QObject>

namespace gui {

/// Two pupils solve the same puzzle at once, in lanes 0 and 1.
class RaceModel : public QObject
{
    Q_OBJECT

public:
    /// The lanes may have moves already. If both have finished, the left counts as first.
    void start(const hanoi::Puzzle &left, const hanoi::Puzzle &right);

    const hanoi::Puzzle &lane(int index) const { return m_lanes[index]; }
    /// The lane that finished first.
    std::optional<int> winner() const { return m_winner; }
    bool isOver() const { return m_lanes[0].isSolved() && m_lanes[1].isSolved(); }

    void moveDisc(int index, int disc, hanoi::Peg to);

signals:
    void changed();
    void moveRefused(int lane, hanoi::MoveError error);
    void finished(int lane);

private:
    std::array<hanoi::Puzzle, 2> m_lanes{hanoi::Puzzle({}, {}), hanoi::Puzzle({}, {})};
    std::optional<int> m_winner;
};

} // namespace gui
