#pragma once

#include "gui/hanoi/lanes.h"
#include "gui/hanoi/race_model.h"

namespace gui {

/// Shows a race. On a keyboard the left pupil has 1, 2 and 3, and the right pupil 8, 9 and 0.
class RaceLanes : public Lanes
{
    Q_OBJECT

public:
    explicit RaceLanes(QWidget *parent = nullptr);

    void attach(RaceModel &model);
    void refresh();
    QString caption() const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    static QString nameOfLane(int lane);

    RaceModel *m_model = nullptr;
    std::array<std::optional<hanoi::MoveError>, 2> m_refusals;
};

} // namespace gui
