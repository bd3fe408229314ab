#pragma once

#include <QVariantAnimation>

#include <chrono>

namespace gui {

/// A progress from 0 to 1 that repaints its widget. It rests at 1, and stays there when the user
/// has asked for less motion.
class Motion
{
public:
    explicit Motion(QWidget *widget, QEasingCurve::Type easing = QEasingCurve::Linear);

    void start(std::chrono::milliseconds duration);
    void finish();
    bool isRunning() const { return m_animation.state() == QAbstractAnimation::Running; }
    qreal progress() const { return isRunning() ? m_animation.currentValue().toReal() : 1; }

private:
    QVariantAnimation m_animation;
};

} // namespace gui
