#include "gui/lessons/page_list.h"

#include "gui/common/painting.h"

#include <QMouseEvent>
#include <QScopedValueRollback>

namespace gui {

PageList::PageList(QWidget *parent) : CardList(parent)
{
    setModel(&m_titles);
    setPaint([this](QPainter &painter, const QRect &bounds, int row, bool isCurrent) {
        drawCard(painter, bounds, isCurrent ? theme().accentSoft : theme().surface,
                 isCurrent ? QPen(theme().accent, 3) : Qt::NoPen);
        if (m_renderer)
            paintPicture(painter, bounds - cardShadow(), row);
        else
            paintTitle(painter, bounds - cardShadow(), row);
        if (m_target == row && !isCurrent) {
            const int edge = row < currentIndex().row() ? bounds.top() : bounds.bottom();
            drawPill(
                painter,
                rectAround(QPointF(bounds.center().x(), edge), QSizeF(bounds.width(), theme().gap)),
                theme().gold);
        }
    });
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex &current) {
                if (!m_isFollowing)
                    emit selected(current.row());
            });
}

void PageList::showPictures(PageRenderer &renderer)
{
    m_renderer = &renderer;

    connect(&renderer, &PageRenderer::rendered, viewport(), qOverload<>(&QWidget::update));
}

void PageList::setLesson(const lessons::Lesson &lesson, int current)
{
    const QScopedValueRollback following(m_isFollowing, true);
    m_lesson = lesson;
    // Resetting the model would scroll the list.
    const auto count = static_cast<int>(lesson.pages.size());
    m_titles.insertRows(0, count - m_titles.rowCount());
    m_titles.removeRows(0, m_titles.rowCount() - count);
    for (int row = 0; row < count; ++row)
        m_titles.setData(m_titles.index(row),
                         QString::number(row + 1) + ' ' + lesson.pages[row].title);
    setCurrentIndex(m_titles.index(current));
    scrollTo(currentIndex());
    viewport()->update();
}

void PageList::resizeEvent(QResizeEvent *event)
{
    CardList::resizeEvent(event);
    scrollTo(currentIndex());
}

void PageList::mousePressEvent(QMouseEvent *event)
{
    m_target.reset();
    CardList::mousePressEvent(event);
}

/// Qt's own drag and drop would move the list's rows, which only mirror the lesson.
void PageList::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_renderer || !event->buttons().testFlag(Qt::LeftButton))
        return CardList::mouseMoveEvent(event);
    const int row = (event->pos().y() + verticalOffset()) / gridSize().height();
    m_target = std::clamp(row, 0, m_titles.rowCount() - 1);
    scrollTo(m_titles.index(*m_target));
    viewport()->update();
}

void PageList::mouseReleaseEvent(QMouseEvent *event)
{
    if (const auto target = std::exchange(m_target, std::nullopt))
        emit dragged(*target);
    else
        CardList::mouseReleaseEvent(event);
    viewport()->update();
}

void PageList::paintTitle(QPainter &painter, const QRect &bounds, int row) const
{
    const lessons::Page &page = m_lesson.pages[row];
    const QRectF inside = inset(bounds, 1.25 * theme().gap);
    QRectF line(inside.topLeft(), QSizeF(inside.width(), 1.6 * theme().headingSize));
    drawName(painter, line, QString::number(row + 1) + "  " + page.stage.simplified(),
             textFont(theme().headingSize, QFont::Bold), theme().accent);
    const QFont font = textFont(theme().headingSize);
    drawLabel(painter, {line.bottomLeft(), inside.bottomRight()},
              QFontMetricsF(font).elidedText(page.title.simplified(), Qt::ElideRight,
                                             1.8 * inside.width()),
              font, theme().text, Qt::AlignLeft | Qt::AlignTop | Qt::TextWordWrap);
}

void PageList::paintPicture(QPainter &painter, const QRect &bounds, int row) const
{
    const lessons::Page &page = m_lesson.pages[row];
    QRectF place = inset(bounds, theme().gap * 0.75);
    const QRectF foot(place.left() + 2, place.bottom() - 1.4 * theme().smallSize, place.width() - 4,
                      1.5 * theme().smallSize);
    place.setBottom(foot.top());
    place = rectAround(place.center(), QSizeF(16, 9).scaled(place.size(), Qt::KeepAspectRatio));
    const QImage picture =
        m_renderer->picture(m_lesson, page, qRound(place.width() * devicePixelRatio()));
    painter.setOpacity(page.isHidden ? 0.3 : 1);
    painter.fillRect(place, theme().window);
    painter.drawImage(place, picture);
    painter.setOpacity(1);
    drawLabel(painter, foot, QString::number(row + 1), textFont(theme().smallSize, QFont::Bold),
              theme().text, Qt::AlignLeft | Qt::AlignVCenter);
    drawLabel(painter, foot, page.isHidden ? tr("Hidden") : tr("%1 min").arg(page.minutes),
              textFont(theme().smallSize), theme().mutedText, Qt::AlignRight | Qt::AlignVCenter);
}

} // namespace gui
