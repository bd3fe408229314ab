#include "gui/classroom/placard.h"

#include "gui/common/icons.h"
#include "gui/common/painting.h"

#include <QPainter>

namespace gui {

void Placard::setContent(const Content &content)
{
    if (std::exchange(m_content, content) == content)
        return;
    setAccessibleName(content.title);
    setAccessibleDescription(content.lines.join('\n'));
    update();
}

void Placard::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    QRectF room = QRectF(rect()) - QMarginsF(width() / 14.0, 0, width() / 14.0, 0);
    const auto take = [&room](qreal height) {
        const QRectF strip(room.topLeft(), QSizeF(room.width(), height));
        room.setTop(strip.bottom());
        return strip;
    };
    if (m_content.lines.isEmpty())
        take(0.2 * height());
    if (!m_content.picture.isEmpty())
        drawing(m_content.picture)
            .paint(&painter, take((m_content.lines.isEmpty() ? 0.35 : 0.2) * height()).toRect());
    if (!m_content.title.isEmpty())
        drawLabel(painter, take(0.16 * height()), m_content.title,
                  stageFont(height() / 15.0, QFont::Bold), theme().text,
                  Qt::AlignCenter | Qt::TextWordWrap);

    // Under a title the lines are advice. Alone, they are the work itself.
    if (m_content.title.isEmpty())
        drawLabel(painter, room, m_content.lines.join('\n'), textFont(height() / 7.0, QFont::Bold));
    else
        drawLabel(painter, room, m_content.lines.join("\n\n"), stageFont(height() / 25.0),
                  theme().text, Qt::AlignLeft | Qt::AlignTop | Qt::TextWordWrap);
}

} // namespace gui
