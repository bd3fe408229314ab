#pragma once

#include "gui/common/playback.h"
#include "gui/common/view.h"
#include "hanoi/solution.h"

#include <memory>

namespace Ui {
class WatchView;
}

namespace gui {

/// The computer moves a tower of any height.
class WatchView : public View
{
    Q_OBJECT

public:
    explicit WatchView(QWidget *parent = nullptr);
    ~WatchView() override;

    bool hasDocument() const override { return true; }
    void saveAs() override;
    void copy() override;
    bool step(Direction direction) override { return m_playback.step(direction); }

    /// A tower from A to C on three pegs, at its start.
    void setTower(int discs);
    void showThreeBigMoves();
    /// Forward runs the whole solution in a few seconds, and once more skips to its end.
    bool runThrough(Direction direction);

protected:
    void retranslate() override;

private:
    void offerPegs();
    void keepPegsApart(bool sourceChanged);
    void loadSolution();
    void loadSteps(hanoi::MoveCount moves);
    void applySpeed();

    bool showsBlock() const;
    /// With the block a step is a whole phase; otherwise it is one move.
    hanoi::MoveCount movesDone() const;
    Playback::Index stepAt(hanoi::MoveCount moves) const;
    void seekTypedMove();

    void showStep(bool animate);
    QStringList figures() const;
    /// Refuses, with a banner, a list that is too long to be of use.
    std::optional<QByteArray> listOfMoves();

    std::unique_ptr<Ui::WatchView> m_ui;
    hanoi::Solution m_solution{1, 3, hanoi::Peg::A, hanoi::Peg::C};
    Playback m_playback;
    hanoi::MoveCount m_shownMoves = 0;
};

} // namespace gui
