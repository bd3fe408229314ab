#pragma once

#include "gui/common/direction.h"
#include "kaprekar/number.h"

#include <QStackedWidget>

namespace gui {

class BarChart;
class ClassSession;
class FlowView;
class Placard;
class WallGrid;
class WorkView;

/// The class's work, live: everyone's cards, the results, or one card large. The Class tab has one,
/// and so has a lesson's page.
class Wall : public QStackedWidget
{
    Q_OBJECT

public:
    using QStackedWidget::QStackedWidget;

    void attach(ClassSession &session);
    /// Steps through the replay, if one card is large.
    bool step(Direction direction);

protected:
    void changeEvent(QEvent *event) override;
    void showEvent(QShowEvent *) override { refresh(); }

private:
    void refresh();
    void showEmptyRoom();
    void showResults();

    ClassSession *m_session = nullptr;
    WallGrid *m_grid = nullptr;
    BarChart *m_chart = nullptr;
    FlowView *m_flow = nullptr;
    Placard *m_placard = nullptr;
    WorkView *m_work = nullptr;
    /// A large card closes when the wall turns to another activity, or to its other side.
    std::pair<std::optional<int>, bool> m_side;
    std::vector<kaprekar::Number> m_starts;
};

} // namespace gui
