#pragma once

#include "gui/common/card_list.h"
#include "gui/lessons/page_renderer.h"

#include <QStringListModel>

namespace gui {

/// A lesson's pages as numbered cards.
class PageList : public CardList
{
    Q_OBJECT

public:
    explicit PageList(QWidget *parent = nullptr);

    /// With this, the cards show pictures of the pages instead of their titles, and can be dragged.
    void showPictures(PageRenderer &renderer);
    void setLesson(const lessons::Lesson &lesson, int current);

signals:
    void selected(int index);
    void dragged(int to);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    void paintTitle(QPainter &painter, const QRect &bounds, int row) const;
    void paintPicture(QPainter &painter, const QRect &bounds, int row) const;

    lessons::Lesson m_lesson;
    QStringListModel m_titles;
    PageRenderer *m_renderer = nullptr;
    bool m_isFollowing = false;
    /// While a page is dragged, this is the place that it would take.
    std::optional<int> m_target;
};

} // namespace gui
