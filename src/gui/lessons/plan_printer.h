#pragma once

#include "gui/lessons/page_renderer.h"

class QPagedPaintDevice;

namespace gui {

/// Makes a lesson's plan as a PDF: each page's picture beside its words, answer, notes and time.
/// It deletes itself when it has finished.
class PlanPrinter : public QObject
{
    Q_OBJECT

public:
    PlanPrinter(lessons::Lesson lesson, PageRenderer &renderer, QObject *parent);

signals:
    void finished(const QByteArray &pdf);

private:
    void collect();
    /// Returns the head, and then an entry for each page.
    QStringList blocks() const;
    QByteArray toPdf() const;
    void paint(QPainter &painter, QPagedPaintDevice &pages) const;

    lessons::Lesson m_lesson;
    PageRenderer &m_renderer;
    QList<QImage> m_pictures;
};

} // namespace gui
