#include "gui/shell/teacher_controls.h"

#include "gui/common/messages.h"
#include "gui/common/view.h"
#include "gui/lessons/built_in_lessons.h"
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

} // namespace

TeacherControls::TeacherControls(QMainWindow &window, TabArea &tabs)
    : m_window(window),
      m_tabs(tabs),
      m_keys(tabs),
      m_presenter(window, {&tabs.header(), window.menuBar()}),
      m_guide([&tabs](const ViewSetup &setup) -> View & { return tabs.open(setup); })
{
    new QShortcut(Qt::Key_PageUp, &window, this, [this] { step(Direction::Back); });
    new QShortcut(Qt::Key_PageDown, &window, this, [this] { step(Direction::Forward); });
    connect(&m_keys, &KeyRouter::stepAsked, this, &TeacherControls::step);
    connect(&tabs, &TabArea::viewChanged, this, &TeacherControls::followView);
    connect(&m_guide, &LessonGuide::changed, this, &TeacherControls::followView);
    connect(&m_presenter, &Presenter::nextPartAsked, &m_guide, &LessonGuide::nextPart);
    connect(&m_presenter, &Presenter::presentingChanged, this, [this] {
        m_tabs.currentView().takeFocus();
        followView();
    });
}

void TeacherControls::present(std::optional<int> display)
{
    QScreen *asked = QGuiApplication::screens().value(display.value_or(0) - 1);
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
        QAction *action = menu.addAction(text, display, [this, display] {
            support::storeSetting(displayKey, display->name());
            m_presenter.start(*display);
        });
        action->setCheckable(true);
        action->setChecked(display == &chosenDisplay());
    }
}

void TeacherControls::listLessons(QMenu &menu)
{
    menu.clear();
    for (const Lesson &lesson : builtInLessons()) {
        const int tab = m_tabs.tabOf(lesson.parts.front().setup.viewName());
        menu.addAction(m_tabs.iconOf(tab), lesson.title(), this,
                       [this, lesson] { startLesson(lesson); });
    }
    menu.addSeparator();
    menu.addAction(tr("&End the lesson"), &m_guide, &LessonGuide::end)
        ->setEnabled(m_guide.isRunning());
}

/// Returns the display last chosen if it is connected, and otherwise the window's.
QScreen &TeacherControls::chosenDisplay() const
{
    const QString name = support::setting(displayKey).toString();
    // The window's own comes first, since two displays can share a name.
    for (QScreen *display : QList{m_window.screen()} + QGuiApplication::screens()) {
        if (!name.isEmpty() && display->name() == name)
            return *display;
    }
    return *m_window.screen();
}

void TeacherControls::startLesson(const Lesson &lesson)
{
    if (!m_presenter.isPresenting())
        present();
    m_guide.start(lesson);
}

void TeacherControls::step(Direction direction)
{
    View &view = m_tabs.currentView();
    if (m_presenter.isPresenting() && m_guide.leads(view))
        m_guide.step(direction);
    else
        view.step(direction);
}

void TeacherControls::followView()
{
    View &view = m_tabs.currentView();
    m_presenter.follow(view, m_guide.leads(view) ? m_guide.place() : QString());
    using enum KeyRouter::Arrows;
    const auto whilePresenting = m_guide.leads(view) ? AlwaysStep : Step;
    m_keys.setArrows(m_presenter.isPresenting() ? whilePresenting : Usual);
}

} // namespace gui
