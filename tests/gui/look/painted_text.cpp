#include "gui/look/painted_text.h"

#include <QPaintEngine>
#include <QWidget>

namespace helpers {
namespace {

/// Paints nothing, and notes the text.
class NotingEngine : public QPaintEngine
{
public:
    NotingEngine() : QPaintEngine(AllFeatures) {}

    bool begin(QPaintDevice *) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState &) override {}

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF *, int, PolygonDrawMode) override {}
    void drawPath(const QPainterPath &) override {}
    void drawPixmap(const QRectF &, const QPixmap &, const QRectF &) override {}

    void drawTextItem(const QPointF &origin, const QTextItem &item) override
    {
        if (item.text().trimmed().isEmpty())
            return;
        const QFontMetricsF metrics(item.font());
        const QRectF ink = metrics.tightBoundingRect(item.text());
        const QTransform place = painter()->deviceTransform();
        noted.append({item.text(), place.mapRect(ink.translated(origin)),
                      item.font().pixelSize() * place.m22()});
    }

    QList<PaintedText> noted;
};

class NotingDevice : public QPaintDevice
{
public:
    explicit NotingDevice(QSize size) : m_size(size) {}

    QPaintEngine *paintEngine() const override { return &engine; }

    mutable NotingEngine engine;

protected:
    int metric(PaintDeviceMetric which) const override
    {
        switch (which) {
        case PdmWidth: return m_size.width();
        case PdmHeight: return m_size.height();
        case PdmDepth: return 32;
        case PdmDevicePixelRatio: return 1;
        case PdmDevicePixelRatioScaled: return qRound(devicePixelRatioFScale());
        default: return 96;
        }
    }

private:
    QSize m_size;
};

} // namespace

QList<PaintedText> paintedTextOf(QWidget &widget)
{
    NotingDevice device(widget.size());
    widget.render(&device, {}, {}, QWidget::RenderFlags());
    return device.engine.noted;
}

} // namespace helpers
