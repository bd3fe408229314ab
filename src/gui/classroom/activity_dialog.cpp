#include "gui/classroom/activity_dialog.h"

#include "gobang/lan/messages.h"
#include "gobang/tournament/pairing.h"
#include "gui/classroom/class_words.h"
#include "gui/common/theme.h"
#include "gui/gobang/gobang_words.h"
#include "gui/gobang/terms_dialog.h"
#include "gui/hanoi/hanoi_words.h"
#include "lessons/lesson.h"
#include "ui_activity_dialog.h"

using namespace lessons;
using System = TournamentTask::System;

namespace gui {

void ActivityDialog::ask(QWidget *parent, Purpose purpose, const ClassTask &task,
                         const std::function<void(const ClassTask &)> &chosen)
{
    auto *dialog = new ActivityDialog(parent, purpose);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->showTask(task);
    connect(dialog, &QDialog::accepted, parent, [dialog, chosen] { chosen(dialog->task()); });
    dialog->open();
}

ActivityDialog::ActivityDialog(QWidget *parent, Purpose purpose)
    : QDialog(parent), m_ui(std::make_unique<Ui::ActivityDialog>())
{
    m_ui->setupUi(this);
    resize((QSize(720, 400) * theme().scale).boundedTo(parent->window()->size()));
    m_ui->problem->hide();
    QPushButton *ok = m_ui->buttons->button(QDialogButtonBox::Ok);
    ok->setProperty("role", "primary");
    if (purpose == Purpose::StartNow)
        ok->setText(tr("Start"));
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    // The buttons and the pages are in the order of ClassTask.
    for (int id = 0; QRadioButton * kind : {m_ui->hanoi, m_ui->blackHole, m_ui->question,
                                            m_ui->puzzles, m_ui->tournament})
        m_kinds.addButton(kind, id++);
    connect(&m_kinds, &QButtonGroup::idToggled, this, [this] {
        m_ui->pages->setCurrentIndex(m_kinds.checkedId());
        m_ui->problem->hide();
    });

    m_ui->rule->addItems(HanoiWords::ruleNames());
    m_ui->text->setMaxLength(QuestionTask::maxTextLength);
    if (purpose == Purpose::LessonPage) {
        m_ui->text->setEnabled(false);
        m_ui->text->setPlaceholderText(tr("Pupils are asked the page’s heading"));
    }
    m_ui->right->setEchoMode(QLineEdit::Password);
    connect(m_ui->showRight, &QCheckBox::toggled, this, [this](bool shows) {
        m_ui->right->setEchoMode(shows ? QLineEdit::Normal : QLineEdit::Password);
    });
    m_ui->showRight->setChecked(purpose == Purpose::LessonPage);

    m_ui->theme->addItem(tr("Any theme"));
    for (qsizetype index = 0; index < teaching::themeNames.all<QStringList>().size(); ++index)
        m_ui->theme->addItem(ClassWords::theme(static_cast<teaching::Theme>(index)));
    m_ui->count->setMaximum(PuzzleTask::maxCount);
    connect(m_ui->theme, &QComboBox::currentIndexChanged, this, &ActivityDialog::listLevels);
    listLevels();

    for (const System system : {System::Swiss, System::RoundRobin, System::Arena})
        m_ui->system->addItem(ClassWords::system(system));
    m_ui->rounds->setMaximum(tournament::maxSwissRounds);
    m_ui->minutes->setMaximum(TournamentTask::maxMinutes);
    connect(m_ui->system, &QComboBox::currentIndexChanged, this, &ActivityDialog::showTournament);
    connect(m_ui->terms, &QPushButton::clicked, this, [this] {
        TermsDialog::askForBothColours(this, m_event.terms, [this](const gobang::Terms &terms) {
            m_event.terms = terms;
            showTournament();
        });
    });
    for (const ClassTask &usual :
         std::initializer_list<ClassTask>{TowerTask(), PuzzleTask(), TournamentTask()})
        showTask(usual);
}

ActivityDialog::~ActivityDialog() = default;

void ActivityDialog::accept()
{
    m_ui->problem->setText(problem());
    m_ui->problem->setVisible(!problem().isEmpty());
    if (problem().isEmpty())
        QDialog::accept();
}

void ActivityDialog::showTask(const ClassTask &task)
{
    m_kinds.button(static_cast<int>(task.index()))->setChecked(true);
    m_kinds.checkedButton()->setFocus();
    std::visit(
        lan::Overloaded{[this](const TowerTask &tower) {
                            m_ui->discs->setMaximum(std::max(m_ui->discs->maximum(), tower.discs));
                            m_ui->discs->setValue(tower.discs);
                            m_ui->rule->setCurrentIndex(static_cast<int>(tower.rule));
                        },
                        [this](const BlackHoleTask &hole) { m_ui->digits->setValue(hole.digits); },
                        [this](const QuestionTask &asked) {
                            m_ui->text->setText(asked.text);
                            m_ui->choices->setPlainText(asked.choices.join('\n'));
                            m_ui->right->setText(asked.right);
                        },
                        [this](const PuzzleTask &set) {
                            m_ui->theme->setCurrentIndex(
                                set.theme ? static_cast<int>(*set.theme) + 1 : 0);
                            m_ui->level->setCurrentText(QString::number(set.level));
                            m_ui->count->setValue(set.count);
                        },
                        [this](const TournamentTask &event) {
                            m_event = event;
                            m_ui->system->setCurrentIndex(static_cast<int>(event.system));
                            m_ui->rounds->setValue(event.rounds);
                            m_ui->minutes->setValue(event.minutes);
                            showTournament();
                        }},
        task);
}

/// Only the levels that have puzzles of the theme are offered.
void ActivityDialog::listLevels()
{
    const QString before = m_ui->level->currentText();
    m_ui->level->clear();
    for (int level = 1; level <= teaching::Puzzle::levelCount; ++level) {
        if (!PuzzleTask{chosenTheme(), level}.draw(0).empty())
            m_ui->level->addItem(QString::number(level));
    }
    m_ui->level->setCurrentText(before);
}

void ActivityDialog::showTournament()
{
    const auto system = static_cast<System>(m_ui->system->currentIndex());
    m_ui->tournamentForm->setRowVisible(m_ui->rounds, system == System::Swiss);
    m_ui->tournamentForm->setRowVisible(m_ui->minutes, system == System::Arena);
    m_ui->terms->setText(GobangWords::summary(m_event.terms));
    m_ui->systemNote->setText(QStringList{
        tr("In each round, pupils meet someone new who has a like score."),
        tr("Everyone meets everyone, so it suits a small group."),
        tr("Whoever is free is paired at once, until the time is up.")}[m_ui->system
                                                                            ->currentIndex()]);
}

std::optional<teaching::Theme> ActivityDialog::chosenTheme() const
{
    const int index = m_ui->theme->currentIndex();
    return index > 0 ? std::optional(static_cast<teaching::Theme>(index - 1)) : std::nullopt;
}

QuestionTask ActivityDialog::question() const
{
    QuestionTask asked{m_ui->text->text().simplified(),
                       tidied(m_ui->choices->toPlainText()).split('\n', Qt::SkipEmptyParts)};
    // A teacher may type the right choice itself, instead of its letter.
    const QString typed = m_ui->right->text().trimmed();
    const auto spelledOut = static_cast<int>(asked.choices.indexOf(typed));
    asked.right = asked.readAnswer(typed).value_or(
        spelledOut < 0 ? QString() : QString(QChar('A' + spelledOut)));
    return asked;
}

ClassTask ActivityDialog::task() const
{
    if (m_ui->hanoi->isChecked()) {
        const auto rule = static_cast<hanoi::Rule>(m_ui->rule->currentIndex());
        return TowerTask{std::min(m_ui->discs->value(), hanoi::maxDiscsUnder(rule)), rule};
    }
    if (m_ui->blackHole->isChecked())
        return BlackHoleTask{m_ui->digits->value()};
    if (m_ui->question->isChecked())
        return question();
    if (m_ui->puzzles->isChecked())
        return PuzzleTask{chosenTheme(), m_ui->level->currentText().toInt(), m_ui->count->value()};
    TournamentTask event = m_event;
    event.system = static_cast<System>(m_ui->system->currentIndex());
    event.rounds = m_ui->rounds->value();
    event.minutes = m_ui->minutes->value();
    return event;
}

QString ActivityDialog::problem() const
{
    if (!m_ui->question->isChecked())
        return {};
    const QuestionTask asked = question();
    if (!isSound(asked))
        return tr("Give no choices, or 2 to %1 of up to %2 characters each.")
            .arg(QuestionTask::maxChoices)
            .arg(maxLineLength);
    if (!asked.right.isEmpty() || m_ui->right->text().trimmed().isEmpty())
        return {};
    return asked.choices.isEmpty()
               ? tr("With no choices, the right answer must be a number.")
               : tr("The right answer must be a letter from A to %1.")
                     .arg(QChar('A' + static_cast<int>(asked.choices.size()) - 1));
}

} // namespace gui
