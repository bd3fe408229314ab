#include "gui/shell/teacher_controls.h"

#include "gui/common/messages.h"
#include "gui/lessons/lessons_tab.h"
#include "gui/lessons/notes_window.h"
#include "gui/shell/header.h"
#include "gui/shell/tab_area.h"
#include "support/settings.h"

#include <QGuiApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QScreen>
#include <QShortcut>

namespace gui {
namespace {

constexpr auto displayKey = "presenting/display";

/// Returns a display that shows something else than that one, the primary display if possible.
QScreen *displayBeside(const QScreen *display)
{
    const QList<QScreen *> all = QGuiApplication::screens();
    if (std::ranges::find(all, display) == all.end())
        return nullptr;
    const auto other = std::ranges::find_if(all, [display](const QScreen *each) {
        return !each->geometry().intersects(display->geometry());
    });
    return other == all.end() ? nullptr : *other;
}

} // namespace

TeacherControls::TeacherControls(QMainWindow &window, TabArea &tabs, LessonsTab &lessons)
    : m_window(window),
      m_tabs(tabs),
      m_lessons(lessons),
      m_keys(tabs),
      m_presenter(window, {&tabs.header(), window.menuBar()})
{
    const auto step = [this](Direction direction) { m_tabs.currentView().step(direction); };
    new QShortcut(Qt::Key_PageUp, &window, this, [step] { step(Direction::Back); });
    new QShortcut(Qt::Key_PageDown, &window, this, [step] { step(Direction::Forward); });
    connect(&m_keys, &KeyRouter::stepAsked, this, step);
    connect(&tabs, &TabArea::viewChanged, this, &TeacherControls::followView);
    connect(&lessons, &LessonsTab::pageTurned, this, &TeacherControls::followView);
    connect(&lessons, &LessonsTab::teachingFinished, &m_presenter, &Presenter::stop);
    connect(&lessons, &LessonsTab::teachingStarted, this, [this] {
        if (!m_presenter.isPresenting())
            m_presenter.start(chosenDisplay());
    });
    // These are queued, since the notes may have sent the command, and displays are still changing.
    connect(&m_presenter, &Presenter::presentingChanged, this, &TeacherControls::placeNotes,
            Qt::QueuedConnection);
    for (const auto signal : {&QGuiApplication::screenAdded, &QGuiApplication::screenRemoved})
        connect(qApp, signal, this, [this] {
            QMetaObject::invokeMethod(this, &TeacherControls::placeNotes, Qt::QueuedConnection);
        });
    connect(&m_presenter, &Presenter::presentingChanged, this, [this](bool isPresenting) {
        if (!isPresenting)
            m_lessons.stopTeaching();
        m_tabs.currentView().takeFocus();
        followView();
    });
}

TeacherControls::~TeacherControls() = default;

void TeacherControls::present(std::optional<int> display)
{
    QScreen *asked = QGuiApplication::screens().value(display.value_or(0) - 1);
    m_lessons.teachWhatIsShown();
    if (asked || !m_presenter.isPresenting())
        m_presenter.start(asked ? *asked : chosenDisplay());
    if (!display || asked)
        return;
    m_tabs.currentView().messages().notify(Tone::Problem, [number = *display] {
        return tr("There is no display %1, so this one is used.").arg(number);
    });
}

void TeacherControls::togglePresenting()
{
    if (m_presenter.isPresenting())
        m_presenter.stop();
    else
        present();
}

void TeacherControls::listDisplays(QMenu &menu)
{
    menu.clear();
    for (int number = 1; QScreen * display : QGuiApplication::screens()) {
        const QSize pixels = display->size() * display->devicePixelRatio();
        const QString text =
            QString("&%1  %2  %3×%4")
                .arg(QString::number(number++), display->name().replace('&', "&&"),
                     QString::number(pixels.width()), QString::number(pixels.height()));
        QAction *action = menu.addAction(text, display, [this, display] { presentOn(*display); });
        action->setCheckable(true);
        action->setChecked(display == &chosenDisplay());
    }
}

/// Returns the display last chosen if it is connected, and otherwise the window's. A lesson
/// leaves the laptop to its notes.
QScreen &TeacherControls::chosenDisplay() const
{
    const QString name = support::setting(displayKey).toString();
    // The window's own comes first, since two displays can share a name.
    for (QScreen *display : QList{m_window.screen()} + QGuiApplication::screens()) {
        if (!name.isEmpty() && display->name() == name)
            return *display;
    }
    const bool isOnLaptop = m_window.screen() == QGuiApplication::primaryScreen();
    QScreen *projector =
        m_lessons.isTeaching() && isOnLaptop ? displayBeside(m_window.screen()) : nullptr;
    return projector ? *projector : *m_window.screen();
}

void TeacherControls::presentOn(QScreen &display)
{
    support::storeSetting(displayKey, display.name());
    m_lessons.teachWhatIsShown();
    m_presenter.start(display);
}

bool TeacherControls::showsLesson() const
{
    return m_lessons.isTeaching() && &m_tabs.currentView() == &m_lessons.teachView();
}

void TeacherControls::followView()
{
    View &view = m_tabs.currentView();
    // The gallery and the editor are not for the class's eyes.
    if (m_presenter.isPresenting()
        && (view.inherits("gui::GalleryView") || view.inherits("gui::EditorView")))
        return m_presenter.stop();
    m_presenter.follow(view, showsLesson() ? QString::number(m_lessons.teachView().run().index())
                                           : m_tabs.currentViewTitle());
    using enum KeyRouter::Arrows;
    const auto whilePresenting = showsLesson() ? AlwaysStep : Step;
    m_keys.setArrows(m_presenter.isPresenting() ? whilePresenting : Usual);
}

void TeacherControls::placeNotes()
{
    m_notes.reset();
    QScreen *laptop = displayBeside(m_presenter.display());
    if (!m_presenter.isPresenting() || !m_lessons.isTeaching() || !laptop)
        return;
    m_notes = m_lessons.makeNotesWindow();
    connect(m_notes.get(), &NotesWindow::stepAsked, this, [this](Direction direction) {
        if (!m_presenter.unblank())
            m_tabs.currentView().step(direction);
    });
    connect(m_notes.get(), &NotesWindow::blankAsked, this, [this] {
        if (!m_presenter.unblank())
            m_presenter.blank();
    });
    connect(m_notes.get(), &NotesWindow::swapAsked, laptop, [this, laptop] { presentOn(*laptop); });
    connect(m_notes.get(), &NotesWindow::stopAsked, &m_presenter, &Presenter::stop);
    m_notes->setScreen(laptop);
    m_notes->setGeometry(laptop->availableGeometry());
    m_notes->showMaximized();
    // Pupils type on the page, so it keeps the keyboard.
    m_window.activateWindow();
}

} // namespace gui
