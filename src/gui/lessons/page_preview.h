#pragma once

#include "gui/lessons/page_renderer.h"

namespace gui {

/// A picture of one page. It keeps the one before until the next is ready, so it never flickers.
class PagePreview : public QWidget
{
    Q_OBJECT

public:
    explicit PagePreview(QWidget *parent = nullptr);

    void attach(PageRenderer &renderer);
    void setPage(const lessons::Lesson &lesson, const lessons::Page &page,
                 bool showsAnswer = false);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    PageRenderer *m_renderer = nullptr;
    lessons::Lesson m_lesson;
    lessons::Page m_page;
    bool m_showsAnswer = false;
    QImage m_picture;
};

} // namespace gui
