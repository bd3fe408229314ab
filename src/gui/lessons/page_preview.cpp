#include "gui/lessons/page_preview.h"

#include "gui/common/painting.h"

namespace gui {

PagePreview::PagePreview(QWidget *parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PagePreview::attach(PageRenderer &renderer)
{
    m_renderer = &renderer;
    connect(&renderer, &PageRenderer::rendered, this, qOverload<>(&QWidget::update));
}

void PagePreview::setPage(const lessons::Lesson &lesson, const lessons::Page &page,
                          bool showsAnswer)
{
    m_lesson = lesson;
    m_page = page;
    m_showsAnswer = showsAnswer;
    setAccessibleDescription(page.title);
    update();
}

void PagePreview::paintEvent(QPaintEvent *)
{
    const int frame = theme().gap;
    const QRect place =
        rectAround(QRectF(rect()).center(),
                   QSize(16, 9).scaled(size().shrunkBy(QMargins() + frame), Qt::KeepAspectRatio))
            .toRect();
    if (place.isEmpty())
        return;
    if (const QImage ready = m_renderer->picture(
            m_lesson, m_page, qRound(place.width() * devicePixelRatio()), m_showsAnswer);
        !ready.isNull())
        m_picture = ready;
    QPainter painter(this);
    drawCard(painter, place + (QMargins() + frame), theme().window, QPen(theme().outline, 1));
    painter.drawImage(place, m_picture);
}

} // namespace gui
