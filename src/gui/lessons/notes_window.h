#pragma once

#include "gui/common/view.h"
#include "gui/lessons/page_renderer.h"
#include "lessons/run.h"

#include <QElapsedTimer>

namespace Ui {
class NotesWindow;
}

namespace gui {

/// What the teacher sees on the laptop while the class sees the page.
class NotesWindow : public View
{
    Q_OBJECT

public:
    NotesWindow(const lessons::Run &run, PageRenderer &renderer, const QElapsedTimer &sinceStart);
    ~NotesWindow() override;

signals:
    /// The clicker's keys go to whichever window was clicked last.
    void stepAsked(gui::Direction direction);
    void blankAsked();
    void swapAsked();
    void stopAsked();

protected:
    void retranslate() override;

private:
    void refresh();
    void showClock();

    std::unique_ptr<Ui::NotesWindow> m_ui;
    const lessons::Run &m_run;
    const QElapsedTimer &m_sinceStart;
    QTimer m_clock;
};

} // namespace gui
