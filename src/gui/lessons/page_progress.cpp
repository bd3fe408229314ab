#include "gui/lessons/page_progress.h"

#include "gui/common/painting.h"

namespace gui {

PageProgress::PageProgress(QWidget *parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
}

void PageProgress::setPlace(int index, int count)
{
    m_index = index;
    m_count = count;
    update();
}

void PageProgress::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QRectF track =
        rectAround(QRectF(rect()).center(), QSizeF(width() - 4 * theme().gap, theme().gap));
    const qreal pitch = track.width() / m_count;
    for (int page = 0; page < m_count; ++page)
        drawPill(painter, {track.left() + page * pitch, track.top(), pitch * 0.84, track.height()},
                 page <= m_index ? theme().accent : theme().line);
}

} // namespace gui
