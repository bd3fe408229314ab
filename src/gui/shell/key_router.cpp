#include "gui/shell/key_router.h"

#include "gui/common/view.h"
#include "gui/shell/tab_area.h"

#include <QAbstractButton>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPointer>

namespace gui {
namespace {

std::optional<Direction> directionOf(int key)
{
    switch (key) {
    case Qt::Key_Right:
    case Qt::Key_Down: return Direction::Forward;
    case Qt::Key_Left:
    case Qt::Key_Up: return Direction::Back;
    default: return std::nullopt;
    }
}

bool isTextField(const QWidget &widget)
{
    const auto *page = qobject_cast<const QPlainTextEdit *>(&widget);
    return page ? !page->isReadOnly() : widget.inherits("QLineEdit");
}

/// A view may give such a field the focus unasked, and there is no cursor to move in it.
bool isEmptyNumberField(const QWidget &widget)
{
    const auto *field = qobject_cast<const QLineEdit *>(&widget);
    return field && field->text().isEmpty()
           && field->inputMethodHints().testFlag(Qt::ImhPreferNumbers);
}

} // namespace

KeyRouter::KeyRouter(TabArea &tabs) : m_tabs(tabs)
{
    qApp->installEventFilter(this);
}

bool KeyRouter::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type != QEvent::KeyPress && type != QEvent::KeyRelease
        && type != QEvent::MouseButtonRelease)
        return false;
    auto *widget = qobject_cast<QWidget *>(watched);
    if (!widget || widget->window() != m_tabs.window() || widget->inherits("QMenuBar"))
        return false;
    if (type != QEvent::KeyPress) {
        if (auto *button = qobject_cast<QAbstractButton *>(widget))
            returnFocusAfter(*button, type == QEvent::MouseButtonRelease);
        return false;
    }
    auto &key = static_cast<QKeyEvent &>(*event);
    // A key that its receiver has passed on to a parent was judged already.
    const QWidget *focused = widget->window()->focusWidget();
    if ((focused && widget->isAncestorOf(focused) && widget != focused)
        || key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    return stepByArrow(*widget, key) || forwardTyping(*widget, key);
}

bool KeyRouter::stepByArrow(const QWidget &receiver, const QKeyEvent &key)
{
    const auto direction = directionOf(key.key());
    if (!direction || m_arrows == Arrows::Usual)
        return false;
    const View &view = m_tabs.currentView();
    const bool isNeeded = (isTextField(receiver) && !isEmptyNumberField(receiver))
                          || (&receiver == view.keyTarget() && view.takesArrows());
    if (isNeeded && m_arrows != Arrows::AlwaysStep)
        return false;
    emit stepAsked(*direction);
    return true;
}

bool KeyRouter::forwardTyping(const QWidget &receiver, QKeyEvent &key)
{
    const QChar symbol = key.text().size() == 1 ? key.text().front() : QChar();
    const bool isForNumberBox = symbol.isDigit() && receiver.inherits("QAbstractSpinBox");
    if (!symbol.isLetterOrNumber() || isTextField(receiver) || isForNumberBox)
        return false;
    QWidget *target = m_tabs.currentView().keyTarget();
    if (!target || target == &receiver || !target->isVisible())
        return false;
    target->setFocus();
    QCoreApplication::sendEvent(target, &key);
    return true;
}

/// A button that was reached by Tab keeps the focus, unless pressing it has put it out of use.
void KeyRouter::returnFocusAfter(QAbstractButton &button, bool isByPointer)
{
    if (!button.isDown())
        return;
    QMetaObject::invokeMethod(
        this,
        [this, pressed = QPointer(&button), isByPointer] {
            QWidget *target = m_tabs.currentView().keyTarget();
            if (target && target->isVisible()
                && (isByPointer || !pressed || !pressed->isVisible() || !pressed->isEnabled()))
                target->setFocus();
        },
        Qt::QueuedConnection);
}

} // namespace gui
