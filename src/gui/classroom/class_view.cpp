#include "gui/classroom/class_view.h"

#include "classroom/tournament.h"
#include "gobang/records/saving.h"
#include "gui/classroom/activity_dialog.h"
#include "gui/classroom/class_session.h"
#include "gui/classroom/class_words.h"
#include "gui/classroom/results_table.h"
#include "gui/common/file_dialogs.h"
#include "gui/common/icons.h"
#include "gui/common/table_export.h"
#include "gui/gobang/gobang_words.h"
#include "ui_class_view.h"

#include <QMenu>
#include <QStyle>

namespace gui {
namespace {

std::vector<records::Record> gamesOf(const classroom::Classroom &classroom)
{
    std::vector<records::Record> games;
    for (int index = 0; index < classroom.activityCount(); ++index) {
        if (const auto *event =
                dynamic_cast<const classroom::Tournament *>(&classroom.activity(index)))
            std::ranges::move(event->records(classroom.roster()), std::back_inserter(games));
    }
    return games;
}

QString classFileName(const QString &suffix)
{
    return ClassView::tr("class-%1").arg(QDate::currentDate().toString(Qt::ISODate)) + suffix;
}

void makePrimary(QPushButton &button, bool isPrimary)
{
    if (const QString role = isPrimary ? "primary" : ""; button.property("role") != role) {
        button.setProperty("role", role);
        button.setPalette({});
        button.style()->polish(&button);
    }
}

} // namespace

ClassView::ClassView(ClassSession &session, QWidget *parent)
    : View(parent), m_ui(std::make_unique<Ui::ClassView>()), m_session(session)
{
    m_ui->setupUi(this);
    m_ui->joinPanel->attach(session);
    m_ui->wall->attach(session);
    m_ui->wallButtons->attach(session);
    m_ui->joining->setIcon(icon(Glyph::QrCode));
    m_ui->joining->setChecked(true);
    auto *more = new QMenu(m_ui->more);
    m_ui->more->setMenu(more);

    connect(more, &QMenu::aboutToShow, this, [this, more] { listMore(*more); });
    connect(m_ui->open, &QPushButton::clicked, this, [this] { openClass({}); });
    connect(m_ui->start, &QPushButton::clicked, this, &ClassView::chooseActivity);
    connect(m_ui->eyesFront, &QPushButton::clicked, &session, &ClassSession::toggleEyesFront);
    connect(m_ui->names, &QPushButton::clicked, this,
            [&session] { session.setShowsNames(!session.showsNames()); });
    connect(m_ui->joining, &QPushButton::toggled, this, &ClassView::refresh);
    connect(&session, &ClassSession::changed, this, &ClassView::refresh);
    connect(&session, &ClassSession::activityStarted, this, [this] {
        // The work gets the room if the cards would be small beside the panel.
        constexpr int roomPerPupil = 34'000;
        if (m_session.roster().size() * roomPerPupil > width() * height())
            m_ui->joining->setChecked(false);
        messages().moveOn();
    });
    refresh();
}

ClassView::~ClassView() = default;

void ClassView::open(const ClassSetup &setup)
{
    if (setup.opensClass && !m_session.isOpen())
        openClass(m_session.interruptedClass());
}

Messages &ClassView::messages() const
{
    return m_ui->banner->messages();
}

bool ClassView::hasDocument() const
{
    return m_session.isOpen();
}

void ClassView::saveAs()
{
    chooseFileToSave(this, classFileName(".csv"), {tr("Table (*.csv)")},
                     [this, bytes = toCsv(ResultsTable(m_session.classroom()))](
                         const QString &path) { writeAndReport(messages(), path, bytes); });
}

void ClassView::copy()
{
    copyTable(ResultsTable(m_session.classroom()), messages());
}

bool ClassView::mayQuit(const std::function<void()> &quit)
{
    if (!m_session.isOpen() || m_session.hereCount() == 0)
        return true;
    messages().notify(Tone::Info,
                      [] { return tr("Pupils are still in the class. Their work is saved."); },
                      {{[] { return tr("End the class and quit"); },
                        [this, quit] { m_session.isOpen() ? m_session.end(quit) : quit(); }},
                       {[] { return tr("Stay"); }, [] {}}});
    return false;
}

bool ClassView::step(Direction direction)
{
    return m_session.isOpen() && m_ui->wall->step(direction);
}

void ClassView::present(const Presentation &presentation)
{
    // The widest row of controls needs this much of the three quarters that the code leaves.
    const int row = theme().scaled(600);
    const bool fits = window()->width() * 3 / 4 >= row + presentation.bar.width();
    m_ui->controls->setProperty("presentation", fits ? "bar" : "aboveBar");
    View::present(presentation);
}

void ClassView::retranslate()
{
    m_ui->retranslateUi(this);
    refresh();
}

void ClassView::resizeEvent(QResizeEvent *)
{
    m_ui->invitationTitle->setFont(textFont(1.5 * theme().titleSize, QFont::Bold));
    m_ui->picture->setPixmap(drawing("art/class").pixmap(size() * 0.4, devicePixelRatio()));
}

void ClassView::openClass(const QString &folder)
{
    messages().moveOn();
    m_ui->joining->setChecked(true);
    if (const auto error = folder.isEmpty() ? m_session.openNew() : m_session.open(folder))
        messages().notify(Tone::Problem,
                          [error] { return tr("The class cannot be opened: %1").arg(*error); });
}

void ClassView::refresh()
{
    m_ui->pages->setCurrentWidget(m_session.isOpen() ? m_ui->room : m_ui->invitation);
    setFirstFocus(m_session.isOpen() ? m_ui->start : m_ui->open);
    if (!m_session.isOpen())
        return;

    m_ui->deskColumn->setContentsMargins(theme().margin, theme().gap, theme().margin,
                                         theme().margin);
    const bool isPaused = m_session.classroom().isPaused();
    const bool isWorking = isPaused || m_session.classroom().present();
    m_ui->heading->setWords(ClassWords::title(m_session), ClassWords::progress(m_session));
    m_ui->names->setText(m_session.showsNames() ? tr("Hide names") : tr("Show names"));
    m_ui->eyesFront->setText(isPaused ? tr("Back to work") : tr("Eyes front"));
    m_ui->eyesFront->setToolTip(tr("Covers or uncovers every pupil’s screen (F8)"));
    m_ui->start->setText(m_session.classroom().present() ? tr("Next activity…")
                                                         : tr("Start an activity…"));
    makePrimary(*m_ui->eyesFront, isWorking);
    makePrimary(*m_ui->start, !isWorking);
    m_ui->joinPanel->setVisible(m_ui->joining->isChecked());
    m_ui->joining->setText(m_ui->joining->isChecked() ? QString() : tr("How to join"));
    m_ui->joining->setAccessibleName(tr("How to join"));
}

void ClassView::chooseActivity()
{
    // The last question's words and answer are of no use to the next.
    if (std::holds_alternative<lessons::QuestionTask>(m_lastTask))
        m_lastTask = lessons::QuestionTask();
    ActivityDialog::ask(this, ActivityDialog::Purpose::StartNow, m_lastTask,
                        [this](const lessons::ClassTask &task) {
                            m_lastTask = task;
                            m_session.start(task);
                        });
}

void ClassView::listMore(QMenu &menu)
{
    menu.clear();
    const classroom::Classroom &classroom = m_session.classroom();
    const auto offer = [this, &menu](const QString &text, const classroom::Entry &entry) {
        return menu.addAction(text, this, [this, entry] { m_session.command(entry); });
    };
    offer(classroom.isDoorOpen() ? tr("Close the door to newcomers") : tr("Open the door"),
          {{"do", "door"}, {"open", !classroom.isDoorOpen()}});
    menu.addAction(tr("A pupil cannot get in…"), this, [this] {
        messages().notify(Tone::Info,
                          [lines = ClassWords::checklist(m_session)] { return lines.join('\n'); });
    });
    menu.addSeparator();
    if (const auto *event = dynamic_cast<const classroom::Tournament *>(classroom.present());
        event && !event->isClosed())
        offer(tr("Pair no more games"), {{"do", "finish"}});
    offer(tr("Put the activity away"), {{"do", "stop"}})->setEnabled(classroom.present());
    listActivities(*menu.addMenu(tr("Show on the wall")));
    menu.addSeparator();
    menu.addAction(tr("Save the results as CSV…"), this, &ClassView::saveAs);
    menu.addAction(tr("Save the games as SGF…"), this, &ClassView::saveGames)
        ->setEnabled(!gamesOf(classroom).empty());
    menu.addSeparator();
    menu.addAction(tr("End the class"), this, [this] {
        const bool isKept = m_session.roster().size() > 0;
        m_session.end([this, isKept] {
            if (isKept)
                messages().notify(Tone::Success, [] {
                    return tr("The class has ended. It is kept under Earlier classes.");
                });
        });
    });
}

void ClassView::listActivities(QMenu &menu)
{
    constexpr int longestTitle = 60;
    const classroom::Classroom &classroom = m_session.classroom();
    const auto offer = [this, &menu](const QString &text, std::optional<int> index) {
        QAction *action =
            menu.addAction(text, this, [this, index] { m_session.showActivity(index); });
        action->setCheckable(true);
        action->setChecked(m_session.shownIndex() == index);
    };
    if (!classroom.present())
        offer(tr("Who is here"), std::nullopt);
    for (int index = 0; index < classroom.activityCount(); ++index) {
        QString title = ClassWords::title(classroom.activity(index).task()).left(longestTitle);
        offer(QString::number(index + 1) + ". " + title.replace('&', "&&"), index);
    }
}

void ClassView::saveGames()
{
    chooseFileToSave(this, classFileName(".sgf"), {GobangWords::sgfFilter()},
                     [this, games = gamesOf(m_session.classroom())](const QString &path) {
                         reportSaving(messages(), path,
                                      records::saveGames(path, games, records::Format::Sgf));
                     });
}

} // namespace gui
