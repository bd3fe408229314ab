#pragma once

#include "gui/common/playback.h"
#include "hanoi/solution.h"

#include <QWidget>

namespace gui {

class TowerView;

/// A tower's three big moves on three cards, with their counts as a sum underneath.
class StageCards : public QWidget
{
    Q_OBJECT

public:
    explicit StageCards(QWidget *parent = nullptr);

    /// Steps 1 to 3 each play a stage disc by disc, and step 4 adds up.
    void setStep(int discs, int step, bool isAnimated);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    qreal textSize() const;
    QRect card(int index) const;
    QString titleOf(int index) const;
    void showTowers();
    void paintSum(QPainter &painter) const;

    std::array<TowerView *, 3> m_towers;
    hanoi::Solution m_solution{2, 3, hanoi::Peg::A, hanoi::Peg::C};
    int m_step = 0;
    /// It counts the moves that the newest card has shown, on its way to the end of its stage.
    Playback m_moves;
};

} // namespace gui
