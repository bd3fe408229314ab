#include "gui/code/write_view.h"

#include "gui/code/code_words.h"
#include "gui/code/result_words.h"
#include "gui/common/controls.h"
#include "gui/common/file_dialogs.h"
#include "gui/common/icons.h"
#include "gui/common/painting.h"
#include "gui/common/table_export.h"
#include "judge/listings.h"
#include "judge/words.h"
#include "support/encoding.h"
#include "ui_write_view.h"

#include <QMenu>
#include <QShortcut>

using namespace judge;

namespace gui {

WriteView::WriteView(Workbench &bench, Consent &consent)
    : m_bench(bench), m_consent(consent), m_ui(std::make_unique<Ui::WriteView>())
{
    m_ui->setupUi(this);
    m_ui->editor->attach(*m_ui->stage);
    m_ui->output->attach(*m_ui->stage);
    m_ui->smaller->setIcon(icon(Glyph::Minus));
    m_ui->larger->setIcon(icon(Glyph::Plus));
    m_ui->table->setIcon(icon(Glyph::Back));
    m_ui->run->setIcon(icon(Glyph::Play));
    m_ui->earlier->setMenu(new QMenu(this));
    m_ui->task->setVisible(bench.tasks().size() > 1);
    setFirstFocus(m_ui->editor);
    refresh();
    connectControls();

    Draft &draft = bench.draft();
    connect(&bench, &Workbench::changed, this, &WriteView::refresh);
    connect(m_ui->stage, &Stage::rescaled, this, &WriteView::showOutput);
    connect(&bench, &Workbench::progressed, m_ui->progress, &QProgressBar::setValue);
    connect(&consent, &Consent::changed, this, &WriteView::refresh);
    connect(&draft, &Draft::keepingErrorChanged, this, &WriteView::refresh);
    connect(&bench, &Workbench::finished, this, [this] {
        messages().moveOn();
        if (const int line = m_ui->editor->markedLine(); line > 0) {
            m_ui->editor->goToLine(line);
            m_ui->editor->setFocus();
        }
    });
}

WriteView::~WriteView() = default;

void WriteView::connectControls()
{
    using enum Workbench::Action;
    Draft *draft = &m_bench.draft();
    connect(m_ui->editor, &CodeEditor::textChanged, draft,
            [this, draft] { draft->edit(m_ui->editor->code()); });
    connect(m_ui->editor, &CodeEditor::pasted, this,
            [this, draft](const QString &text, bool wasTooLong) {
                if (wasTooLong)
                    refuse(tr("The pasted text"), tooLarge(maxSourceBytes));
                else
                    draft->notePaste(text);
            });
    connect(m_ui->language, &QComboBox::activated, draft,
            [draft](int index) { draft->setLanguage(static_cast<Language>(index)); });
    connect(m_ui->task, &QComboBox::activated, this,
            [this](int index) { m_bench.setTask(m_bench.tasks()[index]); });
    connect(m_ui->input, &QSpinBox::valueChanged, &m_bench, &Workbench::setInput);
    for (const auto &[button, by] : {std::pair(m_ui->smaller, -1), {m_ui->larger, 1}})
        connect(button, &QPushButton::clicked, this,
                [this, change = by] { m_bench.setZoomNotch(m_bench.zoomNotch() + change); });
    for (const auto &[button, action, key] : {std::tuple(m_ui->run, Run, Qt::Key_R),
                                              {m_ui->trace, Trace, Qt::Key_T},
                                              {m_ui->judge, Judge, Qt::Key_J}}) {
        connect(button, &QPushButton::clicked, this, [this, wanted = action] { start(wanted); });
        new QShortcut(Qt::CTRL | key, button, button, &QPushButton::click);
    }
    connect(m_ui->cancel, &QPushButton::clicked, &m_bench, &Workbench::cancel);
    connect(m_ui->table, &QPushButton::clicked, this, &WriteView::tableAsked);
    connect(m_ui->open, &QPushButton::clicked, this, &WriteView::chooseFile);
    connect(m_ui->save, &QPushButton::clicked, this, &WriteView::saveAs);
    connect(m_ui->fresh, &QPushButton::clicked, this, [this, draft] {
        openProgram({{draft->state().source.language}, m_bench.task()});
    });
    connect(m_ui->earlier->menu(), &QMenu::aboutToShow, this, &WriteView::listShelved);
}

void WriteView::openFile(const QString &path)
{
    openAs(path, {.task = m_bench.task(), .path = path});
}

void WriteView::openHomework(const QString &path, Task task, const Workbench::Result &result)
{
    openAs(path, {.task = task, .path = path, .isHomework = true}, result);
}

void WriteView::openProgram(Draft::State state, const Workbench::Result &result)
{
    if (const auto error = m_bench.open(std::move(state), result))
        messages().notify(Tone::Problem, [error] {
            return tr("Your program stays here, since it could not be put aside: %1").arg(*error);
        });
    m_ui->editor->setFocus();
}

void WriteView::paste(const QString &code)
{
    if (code.size() > maxSourceBytes)
        return refuse(tr("The pasted text"), tooLarge(maxSourceBytes));
    const Language language =
        languageOfCode(code).value_or(m_bench.draft().state().source.language);
    openProgram({{language, support::withLineFeeds(code)}, m_bench.task(), {}, true, true});
}

void WriteView::save()
{
    if (maySaveInPlace())
        saveTo(m_bench.draft().state().path);
    else
        saveAs();
}

void WriteView::saveAs()
{
    const Draft::State &state = m_bench.draft().state();
    const Language language = state.source.language;
    chooseFileToSave(this, maySaveInPlace() ? state.path : fileNameFor(state.task, language),
                     {sourceFilter(language)}, [this](const QString &path) { saveTo(path); });
}

void WriteView::copy()
{
    copyText(m_bench.draft().state().source.text, *m_ui->stage);
}

bool WriteView::chooseFile()
{
    chooseFileToOpen(this, {tr("Programs (*.c *.cpp *.cc *.cxx *.py)"), tr("All files (*)")},
                     [this](const QString &path) { openFile(path); });
    return true;
}

bool WriteView::mayQuit(const std::function<void()> &quit)
{
    if (m_bench.draft().flush() || !m_bench.draft().state().isEdited)
        return true;
    messages().notify(
        Tone::Problem,
        [] { return tr("The program is not saved. Save it as a file elsewhere, or it is lost."); },
        {{[] { return tr("Save as a file…"); }, [this] { saveAs(); }},
         {[] { return tr("Quit anyway"); }, quit}});
    return false;
}

void WriteView::retranslate()
{
    m_ui->retranslateUi(this);
    refresh();
}

bool WriteView::event(QEvent *event)
{
    // The user may be back from Settings, or from installing a compiler.
    if (event->type() == QEvent::Show || (event->type() == QEvent::WindowActivate && isVisible())) {
        m_ui->earlier->setVisible(!m_bench.draft().shelved().isEmpty());
        m_bench.findTools();
    }
    return View::event(event);
}

void WriteView::start(Workbench::Action action)
{
    m_ui->input->interpretText();
    messages().moveOn();
    if (m_bench.draft().state().source.text.trimmed().isEmpty())
        messages().notify(Tone::Info, [] { return tr("Write a program first, or open one."); });
    else if (action == Workbench::Action::Trace
             && m_bench.draft().state().source.language != Language::Python)
        messages().notify(Tone::Info,
                          [] { return tr("Only a program in Python can be stepped through."); });
    else
        m_bench.start(action);
}

void WriteView::listShelved()
{
    constexpr int listed = 20;
    QMenu &menu = *m_ui->earlier->menu();
    menu.clear();
    for (const QFileInfo &file : m_bench.draft().shelved().mid(0, listed)) {
        const auto read = readSource(file.filePath());
        const auto *source = std::get_if<Source>(&read);
        const QString start =
            source ? source->text.simplified().left(40).replace('&', "&&") : QString();
        // It gets no path, so that Save never writes to the shelf.
        menu.addAction(file.lastModified().toString("yyyy-MM-dd HH:mm   ") + start, this,
                       [this, file] { openAs(file.filePath(), {.task = m_bench.task()}); });
    }
}

void WriteView::openAs(const QString &file, Draft::State state, const Workbench::Result &result)
{
    const auto read = readSource(file);
    if (const auto *refusal = std::get_if<Refusal>(&read))
        return refuse(QFileInfo(file).fileName(), *refusal);
    state.source = std::get<Source>(read);
    state.isFromElsewhere = true;
    openProgram(std::move(state), result);
}

bool WriteView::maySaveInPlace() const
{
    const Draft::State &state = m_bench.draft().state();
    return !state.isHomework && languageOfFile(state.path) == state.source.language;
}

void WriteView::saveTo(const QString &path)
{
    // Other editors may take a file with Chinese in it for GBK, so its encoding is worth a word.
    const QString &text = m_bench.draft().state().source.text;
    if (const auto error = m_bench.draft().saveTo(path);
        error || text.toUtf8().size() == text.size())
        return reportSaving(messages(), path, error);
    messages().notify(Tone::Success, [name = QFileInfo(path).fileName()] {
        return tr("Saved %1 in UTF-8. An editor that expects GBK, such as Dev-C++ 5, shows its "
                  "Chinese wrongly.")
            .arg(name);
    });
}

void WriteView::refuse(const QString &name, const Refusal &refusal)
{
    messages().notify(Tone::Problem, [name, cause = refusal.cause] {
        return tr("%1 cannot be opened. %2").arg(name, cause);
    });
}

void WriteView::refresh()
{
    const Draft::State &state = m_bench.draft().state();
    m_ui->editor->showCode(state.source.text);
    m_ui->editor->setLanguage(state.source.language);
    m_ui->editor->setZoomNotch(m_bench.zoomNotch());
    m_ui->editor->markLine(m_bench.isResultStale() ? 0 : m_bench.diagnostic().line,
                           CodeEditor::Mark::Error);
    m_ui->stage->setCaption(Words::task(state.task));
    showName();
    const support::WriteError &error = m_bench.draft().keepingError();
    m_ui->problem->setText(tr("This text is not being kept on disk: %1").arg(error.value_or("")));
    m_ui->problem->setVisible(error.has_value());
    showControls();
    showOutput();
    messages().setPrompt(prompt());
}

void WriteView::showName()
{
    const Draft &draft = m_bench.draft();
    QString name = QFileInfo(draft.state().path).fileName();
    if (draft.state().isEdited && !name.isEmpty())
        name =
            (draft.state().isHomework ? tr("A changed copy of %1") : tr("%1 (changed)")).arg(name);
    m_ui->name->setText(name);
    m_ui->name->setVisible(!name.isEmpty());
    m_ui->table->setVisible(draft.state().isHomework);
    m_ui->shelfNote->setVisible(draft.hasJustShelved());
    if (draft.hasJustShelved())
        m_ui->earlier->show();
}

void WriteView::showControls()
{
    const Language language = m_bench.draft().state().source.language;
    showChoice(m_ui->language, {languageNames.begin(), languageNames.end()},
               static_cast<int>(language));
    showTasks(m_ui->task, m_bench.tasks(), m_bench.task());
    showValue(m_ui->input, m_bench.input());

    const bool isJudging = m_bench.activity() == Workbench::Action::Judge;
    m_ui->progress->setRange(0, isJudging ? static_cast<int>(inputsOf(m_bench.task()).size()) : 0);
    if (!isBusy())
        m_ui->progress->reset();
    // Otherwise the focus would pass to some button, which the next key would press.
    if ((isBusy() ? m_ui->idle : m_ui->busy)->isAncestorOf(focusWidget()))
        m_ui->editor->setFocus();
    (isBusy() ? m_ui->idle : m_ui->busy)->hide();
    (isBusy() ? m_ui->busy : m_ui->idle)->show();
}

void WriteView::showOutput()
{
    const Case *shown = m_bench.shownCase();
    const QString text = ResultWords::output(m_bench);
    m_ui->outputTitle->setVisible(!text.isEmpty());
    m_ui->output->setVisible(!text.isEmpty());
    m_ui->outputTitle->setText(ResultWords::outputTitle(m_bench));
    m_ui->outputTitle->setFont(stageFont(m_ui->stage->textSize() * 0.9, QFont::DemiBold));
    m_ui->output->showCode(text);
    m_ui->output->markLine(shown ? shown->printout.illegalLine(shown->check) : 0,
                           CodeEditor::Mark::Error);
}

std::optional<Prompt> WriteView::prompt()
{
    if (const auto question = m_consent.prompt())
        return question;
    const Language language = m_bench.draft().state().source.language;
    const QString id = QString::number(m_bench.resultNumber());
    if (!m_bench.hasTool()) {
        return Prompt{id + suffixOf(language),
                      {Tone::Info, [language] { return missingToolText({language}); }}};
    }
    if (std::holds_alternative<std::monostate>(m_bench.result()))
        return std::nullopt;
    const Message message = resultMessage();
    // A failure stays while it is being mended, but praise is only for the text that earned it.
    if (m_bench.isResultStale() && message.tone != Tone::Problem)
        return std::nullopt;
    return Prompt{id, message};
}

Message WriteView::resultMessage()
{
    const Case *shown = m_bench.shownCase();
    const auto *report = std::get_if<Report>(&m_bench.result());
    const bool isRight = report ? report->verdict == Verdict::Accepted
                                : shown && shown->verdict == Verdict::Accepted;
    Message message{isRight ? Tone::Success : Tone::Problem,
                    [this] { return ResultWords::headline(m_bench); }};
    const Task task = m_bench.task();
    if (!shown)
        return message;
    if (!hasAnswer(task, shown->input))
        message.tone = Tone::Info;
    else if (task != Task::Hanoi || !shown->printout.moves.empty())
        message.choices = {{[task, input = shown->input] {
                                return task == Task::Hanoi ? tr("See the tower")
                                                           : tr("Trace %1").arg(input);
                            },
                            [this, task, chosen = *shown] { emit caseChosen(task, chosen); }}};
    return message;
}

} // namespace gui
