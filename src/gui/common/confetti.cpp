#include "gui/common/confetti.h"

#include "gui/common/painting.h"

#include <QRandomGenerator>

#include <cmath>

namespace gui {

Confetti::Confetti(QWidget *parent) : QWidget(parent)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_fall.setStartValue(0.0);
    m_fall.setEndValue(1.0);
    m_fall.setDuration(2600);
    connect(&m_fall, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&m_fall, &QVariantAnimation::finished, this, &QWidget::hide);
    hide();
}

void Confetti::start()
{
    if (theme().reducesMotion)
        return;
    setGeometry(parentWidget()->rect());
    show();
    m_fall.stop();
    m_fall.start();
}

void Confetti::paintEvent(QPaintEvent *)
{
    const qreal time = m_fall.currentValue().toReal();
    const qreal side = height() / 36.0;
    QPainter painter(this);
    // The same seed in every frame gives each scrap the same way down.
    QRandomGenerator random(1);
    for (int scrap = 0; scrap < 110; ++scrap) {
        const qreal x = random.generateDouble() + 0.02 * std::sin(12 * time + scrap);
        const qreal y =
            time * (1.7 + random.generateDouble()) - 0.6 * random.generateDouble() - 0.05;
        painter.setTransform(
            QTransform::fromTranslate(x * width(), y * height()).rotate(scrap * 37 + time * 700));
        drawRounded(painter, rectAround({}, {side, side / 2}),
                    theme().seriesColour(scrap).darker(112), Qt::NoPen, 2);
    }
}

} // namespace gui
