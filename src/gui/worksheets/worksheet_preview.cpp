#include "gui/worksheets/worksheet_preview.h"

#include "gui/common/painting.h"

#include <QUuid>

namespace gui {

void WorksheetPreview::setWorksheet(std::shared_ptr<const Worksheet> worksheet,
                                    std::optional<CloseUp> closeUp, bool showsKey)
{
    m_worksheet = std::move(worksheet);
    m_showsKey = showsKey;
    m_closeUp = closeUp;
    m_pictureName = QUuid::createUuid().toString();
    update();
}

void WorksheetPreview::paintEvent(QPaintEvent *)
{
    if (!m_worksheet)
        return;
    QPainter painter(this);
    drawCached(painter, rect(), m_pictureName, [this](QPainter &picture) {
        if (m_closeUp)
            paintCloseUp(picture);
        else
            paintPages(picture);
    });
}

void WorksheetPreview::paintCloseUp(QPainter &painter) const
{
    const QSizeF size = m_worksheet->exerciseSize(m_closeUp->exercise);
    const qreal scale = 0.96 * std::min(width() / size.width(), height() / size.height());
    painter.translate(QRectF(rect()).center());
    painter.scale(scale, scale);
    drawRounded(painter, rectAround({}, size), Qt::white, Qt::NoPen, lightTheme().radius);
    m_worksheet->paintExercise(painter, rectAround({}, size), m_closeUp->exercise,
                               m_closeUp->isAnswered);
}

void WorksheetPreview::paintPages(QPainter &painter) const
{
    const qreal gap = theme().gap;
    const QSizeF size =
        Worksheet::pageSize.scaled(width() / 2.0 - 2 * gap, height() - gap, Qt::KeepAspectRatio);
    const int sides = m_showsKey ? 2 : 1;
    for (int side = 0; side < sides; ++side) {
        painter.save();
        const QRectF paper = rectAround(
            {width() / 2.0 + (side - (sides - 1) / 2.0) * (size.width() + 2 * gap), height() / 2.0},
            size);
        painter.fillRect(paper.translated(3, 3), theme().shadow);
        drawRounded(painter, paper, Qt::white, QPen(theme().outline, 1), 0);
        const qreal scale = size.width() / Worksheet::pageSize.width();
        painter.translate(paper.topLeft());
        painter.scale(scale, scale);
        m_worksheet->paintPage(painter, side * m_worksheet->pageCount() / 2);
        painter.restore();
    }
}

} // namespace gui
