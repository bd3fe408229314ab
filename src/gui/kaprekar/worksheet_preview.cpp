#include "gui/kaprekar/worksheet_preview.h"

#include "gui/common/painting.h"

namespace gui {

void WorksheetPreview::setWorksheet(const Worksheet &worksheet, std::optional<CloseUp> closeUp)
{
    m_worksheet = worksheet;
    m_closeUp = closeUp;
    update();
}

void WorksheetPreview::paintEvent(QPaintEvent *)
{
    if (m_closeUp)
        paintCloseUp();
    else if (m_worksheet)
        paintPages();
}

void WorksheetPreview::paintCloseUp()
{
    const QSizeF size = m_worksheet->exerciseSize();
    const qreal scale = 0.96 * std::min(width() / size.width(), height() / size.height());
    QPainter painter(this);
    painter.translate(QRectF(rect()).center());
    painter.scale(scale, scale);
    drawCard(painter, rectAround({}, size), Qt::white, Qt::NoPen, lightTheme().radius);
    m_worksheet->paintExercise(painter, rectAround({}, size), m_closeUp->exercise,
                               m_closeUp->isAnswered);
}

void WorksheetPreview::paintPages()
{
    const qreal gap = theme().gap;
    const QSizeF size =
        Worksheet::pageSize.scaled(width() / 2.0 - 2 * gap, height() - gap, Qt::KeepAspectRatio);
    for (const int side : {0, 1}) {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QRectF paper = rectAround(
            {width() / 2.0 + (side - 0.5) * (size.width() + 2 * gap), height() / 2.0}, size);
        painter.fillRect(paper.translated(3, 3), theme().shadow);
        drawCard(painter, paper, Qt::white, QPen(theme().outline, 1), 0);
        const qreal scale = size.width() / Worksheet::pageSize.width();
        painter.translate(paper.topLeft());
        painter.scale(scale, scale);
        m_worksheet->paintPage(painter, side * m_worksheet->pageCount() / 2);
    }
}

} // namespace gui
