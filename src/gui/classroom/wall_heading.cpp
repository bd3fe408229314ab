#include "gui/classroom/wall_heading.h"

#include "gui/common/painting.h"

#include <QPainter>

namespace gui {

WallHeading::WallHeading(QWidget *parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void WallHeading::setWords(const QString &title, const QString &note)
{
    if (title == accessibleName() && note == accessibleDescription())
        return;
    setAccessibleName(title);
    setAccessibleDescription(note);
    updateGeometry();
    update();
}

QSize WallHeading::sizeHint() const
{
    return {0, qRound(titleSize() * (isLong() ? 3.3 : 2.2))};
}

void WallHeading::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const qreal size = titleSize();
    const QRectF title = QRectF(rect()).adjusted(theme().gap, 0, 0, -0.9 * size);
    drawLabel(painter, title, accessibleName(), textFont(size, QFont::Bold), theme().text,
              Qt::AlignLeft | Qt::AlignVCenter | Qt::TextWordWrap);
    drawName(painter, {title.bottomLeft(), QSizeF(title.width(), 0.9 * size)},
             accessibleDescription(), stageFont(0.62 * size), theme().mutedText);
}

qreal WallHeading::titleSize() const
{
    return std::max<qreal>(theme().titleSize, window()->height() / 24.0);
}

bool WallHeading::isLong() const
{
    return QFontMetricsF(textFont(titleSize(), QFont::Bold)).horizontalAdvance(accessibleName())
           > 1.25 * width();
}

} // namespace gui
