#include "gui/shell/presenter.h"

#include "gui/common/theme.h"
#include "gui/shell/pen_layer.h"
#include "gui/shell/presenter_bar.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLayout>
#include <QScreen>
#include <QStyle>

namespace gui {
namespace {

/// Whether the widget takes words or an address, so that a full stop must not blank the screen.
bool takesText(const QWidget *widget)
{
    return widget && widget->isVisible() && widget->testAttribute(Qt::WA_InputMethodEnabled)
           && !widget->inherits("QAbstractItemView") && !widget->inherits("QAbstractSpinBox")
           && !widget->inputMethodHints().testFlag(Qt::ImhPreferNumbers);
}

} // namespace

Presenter::Presenter(QWidget &window, QList<QWidget *> chrome)
    : m_window(window), m_chrome(std::move(chrome))
{
    connect(qApp, &QGuiApplication::screenRemoved, this, &Presenter::leaveDisplay);
}

void Presenter::start(QScreen &display)
{
    if (!isPresenting()) {
        m_stateBefore = m_window.windowState() & Qt::WindowMaximized;
        m_geometryBefore = m_stateBefore ? m_window.normalGeometry() : m_window.geometry();
        for (QWidget *widget : std::as_const(m_chrome))
            widget->hide();
        addBar();
        qApp->installEventFilter(this);
    }
    m_display = &display;
    place(&display, display.geometry(), Qt::WindowFullScreen);
}

void Presenter::stop()
{
    if (!isPresenting())
        return;
    qApp->removeEventFilter(this);
    for (QWidget *widget :
         {static_cast<QWidget *>(m_bar), static_cast<QWidget *>(m_pen), m_cover}) {
        // One of the bar's buttons may be in the middle of its click.
        widget->hide();
        widget->deleteLater();
    }
    m_bar = nullptr;
    m_pen = nullptr;
    m_cover = nullptr;
    for (QWidget *widget : std::as_const(m_chrome))
        widget->show();
    QScreen *display = QGuiApplication::screenAt(m_geometryBefore.center());
    if (!display) {
        display = m_window.screen();
        const QRect room = display->availableGeometry();
        m_geometryBefore =
            QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter,
                                m_geometryBefore.size().boundedTo(room.size() * 0.9), room);
    }
    place(display, m_geometryBefore, m_stateBefore);
}

void Presenter::follow(View &view, const QString &sheet)
{
    m_view = &view;
    if (m_pen)
        m_pen->turnTo(sheet);
    applyLayout();
}

bool Presenter::eventFilter(QObject *watched, QEvent *event)
{
    const auto *widget = qobject_cast<QWidget *>(watched);
    if (!widget || widget->window() != &m_window)
        return false;
    const QEvent::Type type = event->type();
    if ((widget == &m_window && type == QEvent::Resize)
        || (widget == m_bar && type == QEvent::LayoutRequest))
        applyLayout();
    if (m_cover->isVisible())
        return filterWhileBlank(*event);
    if (type != QEvent::KeyPress)
        return false;

    const auto &key = static_cast<const QKeyEvent &>(*event);
    if (key.key() == Qt::Key_Escape)
        stop();
    else if (!blanks(key))
        return false;
    else if (!key.isAutoRepeat())
        blank();
    return true;
}

void Presenter::place(QScreen *display, const QRect &geometry, Qt::WindowStates state)
{
    m_window.setWindowState(Qt::WindowNoState);
    m_window.setScreen(display);
    // The theme and the layout come first, or the old least size would hold the window.
    emit presentingChanged(isPresenting());
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    // A window manager fills the display that the window lies on; without one, this does it all.
    m_window.setGeometry(geometry);
    m_window.setWindowState(state);
}

void Presenter::leaveDisplay(const QScreen *removed)
{
    if (removed != m_display)
        return;
    m_display = nullptr;
    // The call is queued, since Qt itself moves the window after this signal.
    QMetaObject::invokeMethod(
        this,
        [this, removed] {
            QList<QScreen *> remaining = QGuiApplication::screens();
            remaining.removeAll(removed);
            if (isPresenting() && !remaining.isEmpty())
                start(*remaining.first());
        },
        Qt::QueuedConnection);
}

void Presenter::addBar()
{
    m_pen = new PenLayer(&m_window);
    m_pen->show();
    m_bar = new PresenterBar(&m_window);
    m_bar->show();
    connect(m_bar, &PresenterBar::penToggled, m_pen, &PenLayer::setDrawing);
    connect(m_bar, &PresenterBar::wipeAsked, m_pen, &PenLayer::wipe);
    connect(m_pen, &PenLayer::inkChanged, m_bar,
            [bar = m_bar, pen = m_pen] { bar->offerWiping(pen->hasInk()); });
    connect(m_bar, &PresenterBar::menuAsked, this, &Presenter::menuAsked);
    connect(m_bar, &PresenterBar::panelToggled, this, &Presenter::applyLayout);
    connect(m_bar, &PresenterBar::blankAsked, this, &Presenter::blank);
    connect(m_bar, &PresenterBar::stopAsked, this, &Presenter::stop);

    m_cover = new QWidget(&m_window);
    m_cover->setObjectName("cover");
    m_cover->setPalette(QColor(Qt::black));
    m_cover->setAutoFillBackground(true);
    m_cover->setCursor(Qt::BlankCursor);
    m_cover->hide();
}

void Presenter::applyLayout()
{
    if (!m_view)
        return;
    if (!m_bar)
        return m_view->present({});
    m_bar->setGeometry(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignRight | Qt::AlignBottom,
                                           m_bar->sizeHint(),
                                           m_window.rect() - (QMargins() + theme().margin)));
    m_cover->setGeometry(m_window.rect());
    // The row of buttons stays within reach while the pen is down.
    m_pen->setGeometry(0, 0, m_window.width(), m_bar->y());
    m_view->present({true, m_bar->showsPanel(), m_bar->size() + QSize(2, 1) * theme().gap});
}

void Presenter::blank()
{
    m_cover->raise();
    m_cover->show();
}

bool Presenter::unblank()
{
    const bool wasBlank = m_cover && m_cover->isVisible();
    if (wasBlank)
        m_cover->hide();
    return wasBlank;
}

/// Any key or tap brings the picture back, and does nothing else.
bool Presenter::filterWhileBlank(QEvent &event)
{
    switch (event.type()) {
    case QEvent::ShortcutOverride: event.accept(); return true;
    case QEvent::KeyPress:
        m_cover->setVisible(static_cast<QKeyEvent &>(event).isAutoRepeat());
        return true;
    case QEvent::MouseButtonPress: return true;
    case QEvent::MouseButtonRelease: m_cover->hide(); return true;
    default: return false;
    }
}

bool Presenter::blanks(const QKeyEvent &key) const
{
    if (key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)
        || takesText(m_window.focusWidget()))
        return false;
    return key.key() == Qt::Key_Period || (key.key() == Qt::Key_B && !m_view->takesLetters());
}

} // namespace gui
