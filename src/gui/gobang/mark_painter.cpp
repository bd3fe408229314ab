#include "gui/gobang/mark_painter.h"

#include <QTransform>

namespace gui {

QPainterPath outlineOf(records::Mark::Shape shape, QPointF centre, qreal pitch)
{
    QPainterPath path;
    switch (shape) {
    case records::Mark::Shape::Triangle:
        path.addPolygon(QPolygonF{{0, -0.29}, {0.26, 0.17}, {-0.26, 0.17}});
        path.closeSubpath();
        break;
    case records::Mark::Shape::Square: path.addRect(-0.2, -0.2, 0.4, 0.4); break;
    case records::Mark::Shape::Circle: path.addEllipse(QPointF(), 0.22, 0.22); break;
    case records::Mark::Shape::Cross:
        path.addPolygon(QPolygonF{QPointF(-0.2, -0.2), QPointF(0.2, 0.2)});
        path.addPolygon(QPolygonF{QPointF(-0.2, 0.2), QPointF(0.2, -0.2)});
        break;
    case records::Mark::Shape::Label: break;
    }
    return QTransform(pitch, 0, 0, pitch, centre.x(), centre.y()).map(path);
}

} // namespace gui
