#include "gui/lessons/page_list.h"

#include "gui/common/painting.h"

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
    setDragDropMode(InternalMove);
    connect(&renderer, &PageRenderer::rendered, viewport(), qOverload<>(&QWidget::update));
    // The call is queued, since the list is still in the middle of its drop.
    connect(
        &m_titles, &QAbstractItemModel::rowsMoved, this,
        [this](const QModelIndex &, int from, int, const QModelIndex &, int before) {
            emit dragged(before > from ? before - 1 : before);
        },
        Qt::QueuedConnection);
}

void PageList::setLesson(const lessons::Lesson &lesson, int current)
{
    const QScopedValueRollback following(m_isFollowing, true);
    m_lesson = lesson;
    // Resetting the model would scroll the list, and end a drag.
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

void PageList::paintTitle(QPainter &painter, const QRect &bounds, int row) const
{
    const lessons::Page &page = m_lesson.pages[row];
    const QRectF inside = inset(bounds, theme().gap);
    QRectF line(inside.topLeft(), QSizeF(inside.width(), 1.5 * theme().bodySize));
    drawName(painter, line, QString::number(row + 1) + "  " + page.stage.simplified(),
             textFont(theme().bodySize, QFont::Bold), theme().accent);
    const QFont font = textFont(theme().bodySize);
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
