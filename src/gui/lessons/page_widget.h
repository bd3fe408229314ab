#pragma once

#include "gui/lessons/page_views.h"
#include "lessons/lesson.h"

namespace gui {

/// One page of a lesson, as the class sees it. The answer takes the place of the text under the
/// question, so nothing moves when it appears.
class PageWidget : public QWidget
{
    Q_OBJECT

public:
    explicit PageWidget(QWidget *parent = nullptr);

    /// Makes the lesson's views afresh, so that no page has to wait for its own.
    void prepare(const lessons::Lesson &lesson);
    void showPage(const lessons::Lesson &lesson, const lessons::Page &page);
    void setShowsAnswer(bool shows);
    void setShowsPanel(bool shows);
    /// That child takes the place of the view, the picture and the cards, until null is given.
    void setCover(QWidget *cover);
    /// Keeps the top right corner free, and returns it.
    QRect reserveCorner(bool reserves);

    /// It is null on a page with no view.
    View *view() const { return m_view; }
    /// The length that one pixel of a 1280×720 page has here.
    qreal unit() const;
    void presentView();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *) override { arrange(); }
    void changeEvent(QEvent *event) override;

private:
    struct Words
    {
        QRect place;
        QFont font;
    };

    QStringList cards() const;
    QString subtitle() const;
    void arrange();
    void describe();
    void paintAnswer(QPainter &painter) const;
    void paintCards(QPainter &painter, const QRect &area) const;

    lessons::Lesson m_lesson;
    lessons::Page m_page;
    PageViews m_views{*this};
    View *m_view = nullptr;
    QWidget *m_cover = nullptr;
    bool m_showsAnswer = false;
    bool m_showsPanel = false;
    bool m_reservesCorner = false;
    Words m_stage;
    Words m_title;
    Words m_subtitle;
    Words m_answer;
    QRect m_body;
};

} // namespace gui
