#include "gui/lessons/notes_window.h"

#include "gui/common/icons.h"
#include "gui/common/text.h"
#include "gui/lessons/countdown.h"
#include "ui_notes_window.h"

#include <QShortcut>

namespace gui {

NotesWindow::NotesWindow(const lessons::Run &run, PageRenderer &renderer,
                         const QElapsedTimer &sinceStart)
    : m_ui(std::make_unique<Ui::NotesWindow>()), m_run(run), m_sinceStart(sinceStart)
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_ShowWithoutActivating);
    setAttribute(Qt::WA_QuitOnClose, false);
    m_ui->now->attach(renderer);
    m_ui->next->attach(renderer);
    m_ui->back->setIcon(icon(Glyph::Back));
    m_ui->forward->setIcon(icon(Glyph::Forward, &Theme::onAccent));

    const auto press = [this](QPushButton *button, std::initializer_list<Qt::Key> keys) {
        for (const Qt::Key key : keys)
            new QShortcut(key, this, button, &QPushButton::click);
    };
    press(m_ui->back, {Qt::Key_PageUp, Qt::Key_Left, Qt::Key_Up});
    press(m_ui->forward, {Qt::Key_PageDown, Qt::Key_Right, Qt::Key_Down});
    press(m_ui->stop, {Qt::Key_Escape});
    for (const Qt::Key key : {Qt::Key_Period, Qt::Key_B})
        new QShortcut(key, this, this, &NotesWindow::blankAsked);
    connect(m_ui->back, &QPushButton::clicked, this, [this] { emit stepAsked(Direction::Back); });
    connect(m_ui->forward, &QPushButton::clicked, this,
            [this] { emit stepAsked(Direction::Forward); });
    connect(m_ui->swap, &QPushButton::clicked, this, &NotesWindow::swapAsked);
    connect(m_ui->stop, &QPushButton::clicked, this, &NotesWindow::stopAsked);
    connect(&run, &lessons::Run::pageTurned, this, &NotesWindow::refresh);
    connect(&run, &lessons::Run::stepped, this, &NotesWindow::refresh);
    connect(&m_clock, &QTimer::timeout, this, &NotesWindow::showClock);
    m_clock.start(std::chrono::seconds(1));
    m_ui->forward->setFocus();
    refresh();
}

NotesWindow::~NotesWindow() = default;

void NotesWindow::retranslate()
{
    m_ui->retranslateUi(this);
    refresh();
}

void NotesWindow::refresh()
{
    const lessons::Lesson &lesson = m_run.lesson();
    const lessons::Page end{.title = tr("The end")};
    const lessons::Page page = lesson.pages.value(m_run.index(), end);
    m_ui->place->setText(m_run.isOver()
                             ? end.title
                             : tr("Page %1 of %2").arg(m_run.index() + 1).arg(m_run.pageCount()));
    m_ui->now->setPage(lesson, page, m_run.showsAnswer());
    m_ui->next->setPage(lesson, lesson.pages.value(m_run.index() + 1, end));
    m_ui->forward->setText(!page.answer.isEmpty() && !m_run.showsAnswer() ? tr("Show the answer")
                                                                          : tr("Forward"));

    QStringList parts{page.notes,
                      page.answer.isEmpty() ? QString() : tr("Answer: %1").arg(page.answer)};
    parts.removeAll(QString());
    m_ui->notes->setFont(textFont(theme().titleSize));
    m_ui->notes->setPlainText(parts.join('\n').replace('\n', "\n\n"));
    showClock();
}

void NotesWindow::showClock()
{
    int planned = 0;
    for (const lessons::Page &page : m_run.lesson().pages.mid(0, m_run.index() + 1))
        planned += page.minutes;
    m_ui->clock->setText(
        tr("%1 gone · this page ends at %2")
            .arg(minutesAndSeconds(std::chrono::milliseconds(m_sinceStart.elapsed())),
                 minutesAndSeconds(std::chrono::minutes(planned))));
}

} // namespace gui
