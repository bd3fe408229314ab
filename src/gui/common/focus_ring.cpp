#include "gui/common/focus_ring.h"

#include <QApplication>
#include <QKeyEvent>

namespace gui {

FocusRing::FocusRing()
{
    qApp->installEventFilter(this);
}

FocusRing::~FocusRing()
{
    delete m_frame;
}

bool FocusRing::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent *>(event)->key();
        m_isWanted |= key == Qt::Key_Tab || key == Qt::Key_Backtab;
    } else if (event->type() == QEvent::MouseButtonPress) {
        m_isWanted = false;
        follow();
    } else if (event->type() == QEvent::FocusIn) {
        follow();
    }
    return false;
}

void FocusRing::follow()
{
    QWidget *focused = QApplication::focusWidget();
    const bool isRinged = m_isWanted && focused && !focused->isWindow();
    if (isRinged && !m_frame)
        m_frame = new QFocusFrame(focused->window());
    if (m_frame)
        m_frame->setWidget(isRinged ? focused : nullptr);
}

} // namespace gui
