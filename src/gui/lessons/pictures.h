#pragma once

#include "lessons/lesson.h"

#include <QCoreApplication>
#include <QIcon>
#include <QPainter>

namespace gui {

/// The pictures of a lesson: its own photographs, and the built-in drawings.
class Pictures
{
    Q_DECLARE_TR_FUNCTIONS(gui::Pictures)

public:
    /// Draws the picture whole, as large as fits.
    static void draw(QPainter &painter, const QRectF &area, const lessons::Lesson &lesson,
                     const QString &name);
    static QIcon iconOf(const QString &drawingName);
    /// The names are in the order of lessons::drawingNames().
    static QStringList drawingTitles();

    /// Returns a photograph upright and no larger than a projector shows, or why there is none.
    static std::variant<QByteArray, QString> fromFile(const QString &path);
    static QByteArray fromImage(const QImage &image, bool isPhotograph);
    static QString fileFilter();
};

} // namespace gui
