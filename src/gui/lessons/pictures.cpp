#include "gui/lessons/pictures.h"

#include "gui/common/icons.h"
#include "gui/common/painting.h"

#include <QBuffer>
#include <QImageReader>
#include <QSvgRenderer>

namespace gui {
namespace {

constexpr QSize largest(1920, 1920);

QString pathOfDrawing(const QString &name)
{
    return (name == "temple" || name == "trophy" ? "art/" : "art/lessons/") + name;
}

/// A file from elsewhere may hold a picture that is small only until it is decoded.
QImage decoded(const QByteArray &file)
{
    QBuffer buffer;
    buffer.setData(file);
    QImageReader reader(&buffer);
    return reader.size().boundedTo(largest * 3) == reader.size() ? reader.read() : QImage();
}

} // namespace

void Pictures::draw(QPainter &painter, const QRectF &area, const lessons::Lesson &lesson,
                    const QString &name)
{
    drawCached(painter, area, "lesson picture " + name, [&](QPainter &picture) {
        const auto fitted = [&area](QSizeF size) {
            return rectAround(area.center(), size.scaled(area.size(), Qt::KeepAspectRatio));
        };
        if (lessons::drawingNames().contains(name)) {
            QSvgRenderer drawing(":/" + pathOfDrawing(name) + ".svg");
            const QRectF place = fitted(drawing.viewBoxF().size());
            picture.setClipRect(place);
            return drawing.render(&picture, place);
        }
        const QImage image = decoded(lesson.pictures.value(name));
        if (image.isNull())
            return drawLabel(picture, area, tr("This picture cannot be shown."),
                             stageFont(area.height() / 16), theme().mutedText);
        const QRectF place = fitted(image.size());
        const qreal density = picture.device()->devicePixelRatio();
        QBrush brush(image.scaled((place.size() * density).toSize() + QSize(1, 1),
                                  Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        brush.setTransform(
            QTransform::fromTranslate(place.left(), place.top()).scale(1 / density, 1 / density));
        // A diagram with no background was drawn for paper.
        if (image.hasAlphaChannel())
            drawRounded(picture, place, QColor(Qt::white));
        drawRounded(picture, place, brush);
    });
}

QIcon Pictures::iconOf(const QString &drawingName)
{
    return drawing(pathOfDrawing(drawingName));
}

QStringList Pictures::drawingTitles()
{
    return {tr("Tower"),       tr("Temple"),  tr("Puzzles"),  tr("Nested dolls"), tr("Black hole"),
            tr("Digit cards"), tr("Program"), tr("Notebook"), tr("Trophy"),       tr("Stones")};
}

std::variant<QByteArray, QString> Pictures::fromFile(const QString &path)
{
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    const bool isPhotograph = reader.format() == "jpeg";
    // A camera's picture is shrunk while it is decoded, which takes far less memory.
    if (const QSize size = reader.size(); isPhotograph && size.boundedTo(largest) != size)
        reader.setScaledSize(size.scaled(largest, Qt::KeepAspectRatio).expandedTo({1, 1}));
    const QImage image = reader.read();
    if (!image.isNull())
        return fromImage(image, isPhotograph);
    if (reader.error() == QImageReader::UnsupportedFormatError)
        return tr("it is not a JPEG or PNG picture");
    return reader.errorString();
}

QByteArray Pictures::fromImage(const QImage &image, bool isPhotograph)
{
    const bool fits = image.size().boundedTo(largest) == image.size();
    const QImage fitted =
        fits ? image : image.scaled(largest, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QBuffer buffer;
    if (!isPhotograph) {
        constexpr qsizetype largestDiagram = 1 << 20;
        fitted.save(&buffer, "PNG");
        if (buffer.size() <= largestDiagram || fitted.hasAlphaChannel())
            return buffer.data();
        buffer.close();
        buffer.setData({});
    }
    fitted.save(&buffer, "JPEG", 85);
    return buffer.data();
}

QString Pictures::fileFilter()
{
    return tr("Pictures (*.jpg *.jpeg *.png *.bmp)");
}

} // namespace gui
