#pragma once

#include <QPageSize>

#include <functional>

class QPagedPaintDevice;
class QPainter;

namespace gui {

/// Returns a PDF of what `paint` draws. Its pages have no margins, and are `width` of the painter's
/// units wide.
QByteArray pdfOf(const QString &title, const QPageSize &paper, qreal width,
                 const std::function<void(QPainter &, QPagedPaintDevice &)> &paint);

} // namespace gui
