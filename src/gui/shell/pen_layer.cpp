#include "gui/shell/pen_layer.h"

#include "gui/common/painting.h"

#include <QMouseEvent>

namespace gui {

PenLayer::PenLayer(QWidget *parent) : QWidget(parent)
{
    setCursor(Qt::CrossCursor);
    setDrawing(false);
}

void PenLayer::setDrawing(bool isDrawing)
{
    setAttribute(Qt::WA_TransparentForMouseEvents, !isDrawing);
}

void PenLayer::turnTo(const QString &sheet)
{
    m_isInStroke = m_isInStroke && sheet == m_sheet;
    m_sheet = sheet;
    update();
    emit inkChanged();
}

void PenLayer::wipe()
{
    m_isInStroke = false;
    m_sheets.remove(m_sheet);
    update();
    emit inkChanged();
}

void PenLayer::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    // A white edge keeps the ink clear on the night sky too.
    for (const auto &[colour, width] : {std::pair(QColor(Qt::white), 7), {theme().marker, 4}}) {
        painter.setPen(
            QPen(colour, theme().scaled(width), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        for (const QPolygonF &stroke : m_sheets.value(m_sheet))
            painter.drawPolyline(stroke);
    }
}

void PenLayer::mousePressEvent(QMouseEvent *event)
{
    // The second point makes a mere tap leave a dot.
    m_sheets[m_sheet] << QPolygonF({event->position() - QPointF(0.5, 0)});
    m_isInStroke = true;
    mouseMoveEvent(event);
    emit inkChanged();
}

void PenLayer::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_isInStroke)
        return;
    QPolygonF &stroke = m_sheets[m_sheet].last();
    update(
        inset(QRectF(stroke.last(), event->position()).normalized(), -theme().gap).toAlignedRect());
    stroke << event->position();
}

} // namespace gui
