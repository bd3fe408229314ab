#pragma once

#include <QList>
#include <QRectF>
#include <QString>

class QWidget;

namespace helpers {

struct PaintedText
{
    QString text;
    QRectF ink; ///< In the widget's coordinates, whether or not it is clipped.
    qreal size = 0;
};

/// Every run of text that the widget itself paints, without its children.
QList<PaintedText> paintedTextOf(QWidget &widget);

} // namespace helpers
