#pragma once

#include "gui/lessons/page_widget.h"

#include <QCache>
#include <QDeadlineTimer>
#include <QTimer>

namespace gui {

/// Makes pictures of pages off screen, one at a time, between the window's other work.
class PageRenderer : public QObject
{
    Q_OBJECT

public:
    explicit PageRenderer(QObject *parent = nullptr);

    bool isBusy() const { return m_job.has_value(); }

    /// Returns a null picture if that one is not ready. Ask again when rendered() is emitted.
    QImage picture(const lessons::Lesson &lesson, const lessons::Page &page, int width,
                   bool showsAnswer = false);

signals:
    void rendered();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Job
    {
        QByteArray key;
        lessons::Lesson lesson;
        lessons::Page page;
        int width = 0;
        bool showsAnswer = false;
        bool isOpened = false;
        QDeadlineTimer patience{};
    };

    void work();

    std::unique_ptr<PageWidget> m_widget;
    std::optional<Job> m_job;
    QCache<QByteArray, QImage> m_cache;
    QTimer m_timer;
};

} // namespace gui
