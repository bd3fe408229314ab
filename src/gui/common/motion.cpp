#include "gui/common/motion.h"

#include "gui/common/theme.h"

#include <QWidget>

namespace gui {

Motion::Motion(QWidget *widget, QEasingCurve::Type easing)
{
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    m_animation.setEasingCurve(easing);
    QObject::connect(&m_animation, &QVariantAnimation::valueChanged, widget,
                     qOverload<>(&QWidget::update));
}

void Motion::start(std::chrono::milliseconds duration)
{
    finish();
    if (theme().reducesMotion || duration.count() == 0)
        return;
    m_animation.setDuration(static_cast<int>(duration.count()));
    m_animation.start();
}

void Motion::finish()
{
    m_animation.stop();
}

} // namespace gui
