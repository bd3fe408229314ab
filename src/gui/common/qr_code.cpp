#include "gui/common/qr_code.h"

#include "gui/common/painting.h"

#include <QPainter>

#include <qrcodegen.hpp>

namespace gui {

void QrCode::setText(const QString &text)
{
    if (std::exchange(m_text, text) == text)
        return;
    const auto code = qrcodegen::QrCode::encodeText(text.toUtf8(), qrcodegen::QrCode::Ecc::LOW);
    m_modules = QImage(code.getSize(), code.getSize(), QImage::Format_RGB32);
    for (int y = 0; y < code.getSize(); ++y) {
        for (int x = 0; x < code.getSize(); ++x)
            m_modules.setPixelColor(x, y, code.getModule(x, y) ? Qt::black : Qt::white);
    }
    setAccessibleDescription(text);
    update();
}

void QrCode::paintEvent(QPaintEvent *)
{
    // The standard asks for this much white on each side.
    constexpr int quietModules = 4;
    const int side = std::min(width(), height());
    // Whole pixels for each module keep the edges sharp.
    const int pitch = std::max(1, side / (m_modules.width() + 2 * quietModules));
    const QPointF centre = QRectF(rect()).center();
    QPainter painter(this);
    drawRounded(painter, squareAround(centre, side / 2.0), Qt::white, Qt::NoPen, 2 * pitch);
    painter.drawImage(onPixels(rectAround(centre, m_modules.size() * pitch)), m_modules);
}

} // namespace gui
