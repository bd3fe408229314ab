#include "gui/common/pdf.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace gui {

QByteArray pdfOf(const QString &title, const QPageSize &paper, qreal width,
                 const std::function<void(QPainter &, QPagedPaintDevice &)> &paint)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setCreator("Trivium");
    writer.setPageSize(paper);
    writer.setPageMargins({});
    QPainter painter(&writer);
    painter.scale(writer.width() / width, writer.width() / width);
    paint(painter, writer);
    painter.end();
    return buffer.data();
}

} // namespace gui
