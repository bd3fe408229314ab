#pragma once

#include "gui/hanoi/listing.h"

#include <QWidget>

namespace gui {

/// The recursive function as a flowchart, with the running box lit.
class FlowchartView : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setRunningLine(const Listing &listing, hanoi::Line line);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QRectF boxOf(hanoi::Line line) const;
    QString textOf(hanoi::Line line) const;
    void paintBox(QPainter &painter, hanoi::Line line) const;
    qreal textSize() const;

    Listing m_listing;
    hanoi::Line m_runningLine = hanoi::Line::Enter;
};

} // namespace gui
