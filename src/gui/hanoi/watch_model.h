#pragma once

#include "gui/common/playback.h"
#include "hanoi/setups.h"

#include <array>

namespace gui {

/// A tower's solution, and how far it has been played.
class WatchModel : public QObject
{
    Q_OBJECT

public:
    /// Moves a second at each notch of the speed control.
    static constexpr std::array speeds{0.3,  0.5,  1.0,   2.0,   3.0,    5.0,
                                       10.0, 30.0, 100.0, 300.0, 1000.0, 5000.0};
    static constexpr hanoi::MoveCount maxListedMoves = hanoi::towerCost(20);

    /// Starts with the user's number of discs and speed.
    WatchModel();

    void open(const hanoi::WatchSetup &setup);
    const hanoi::WatchSetup &setup() const { return m_setup; }
    const hanoi::Solution &solution() const { return m_solution; }
    Playback &playback() { return m_playback; }
    hanoi::MoveCount movesDone() const;
    bool canShowBlock() const
    {
        return m_setup.pegs == 3 && m_setup.discs > 1 && m_setup.rule == hanoi::Rule::Classic;
    }
    bool showsBlock() const { return m_setup.showsBlock && canShowBlock(); }
    bool isLegend() const
    {
        return m_setup.discs == hanoi::maxDiscs && m_setup.pegs == 3 && !showsBlock();
    }
    int speedNotch() const { return m_speedNotch; }
    /// One move a line, unless there are more than maxListedMoves.
    std::optional<QByteArray> listOfMoves() const;

    /// These two are kept as the user's preferences.
    void setDiscs(int discs);
    void setSpeedNotch(int notch);

    /// Leaving the legend returns to the user's own tower.
    void setLegend(bool shows);
    /// A fourth peg and a rule other than the classic one exclude each other.
    void setRule(hanoi::Rule rule);
    void setPegs(int pegs);
    /// Choosing the peg of the other end exchanges the two.
    void setSource(hanoi::Peg peg);
    void setTarget(hanoi::Peg peg);
    void setShowsBlock(bool shows);

    /// While the block is shown, this goes on to the end of that move's phase.
    void seek(hanoi::MoveCount moves);
    /// Stops showing the block, if need be.
    void seekExactly(hanoi::MoveCount moves);
    bool stepInLesson(Direction direction);

signals:
    void setupChanged();
    void speedChanged();
    void moved(bool isOneStep);

private:
    void solve(hanoi::MoveCount moves = 0);
    void load(hanoi::MoveCount moves);
    void applySpeed();
    /// With the block a step is a whole phase; otherwise it is one move.
    Playback::Index stepAt(hanoi::MoveCount moves) const;

    hanoi::WatchSetup m_setup;
    hanoi::Solution m_solution{1, 3, hanoi::Peg::A, hanoi::Peg::C};
    int m_speedNotch;
    Playback m_playback;
};

} // namespace gui
