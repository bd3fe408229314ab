#pragma once

#include "hanoi/recursion.h"

#include <QWidget>

namespace gui {

/// The recursive function as a flowchart, with the running box lit.
class FlowchartView : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setRunningLine(hanoi::Line line);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QRectF boxOf(hanoi::Line line) const;
    static QString textOf(hanoi::Line line);
    void paintBox(QPainter &painter, hanoi::Line line) const;
    qreal textSize() const;

    hanoi::Line m_runningLine = hanoi::Line::Enter;
};

} // namespace gui
