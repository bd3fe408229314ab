#pragma once

#include <QObject>
#include <QRect>

class QKeyEvent;
class QMenu;
class QScreen;

namespace gui {

class PenLayer;
class PresenterBar;
class View;

/// Turns a window into a presentation and back: full screen, with only the stage and one bar.

class Presenter : public QObject
{
    Q_OBJECT

public:
    /// `chrome` is what else the window hides.
    Presenter(QWidget &window, QList<QWidget *> chrome);

    bool isPresenting() const { return m_bar != nullptr; }
    /// Also moves a presentation to another display.
    void start(QScreen &display);
    void stop();
    const QScreen *display() const { return m_display; }

    /// To be called with each view that comes on show. Each `sheet` has its own ink.
    void follow(View &view, const QString &sheet);
    void blank();
    /// Brings the picture back, and returns whether it was blanked.
    bool unblank();

signals:
    void presentingChanged(bool isPresenting);

    void menuAsked(QMenu &menu);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void place(QScreen *display, const QRect &geometry, Qt::WindowStates state);
    void leaveDisplay(const QScreen *removed);
    void addBar();
    void applyLayout();
    bool filterWhileBlank(QEvent &event);
    bool blanks(const QKeyEvent &key) const;

    QWidget &m_window;
    QList<QWidget *> m_chrome;
    const QScreen *m_display = nullptr; ///< It may dangle, so it is only compared.
    View *m_view = nullptr;
    PresenterBar *m_bar = nullptr;
    PenLayer *m_pen = nullptr;
    QWidget *m_cover = nullptr;
    QRect m_geometryBefore;
    Qt::WindowStates m_stateBefore;
};

} // namespace gui
