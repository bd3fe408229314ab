#include "gui/code/homework_view.h"

#include "gui/code/code_words.h"
#include "gui/common/file_dialogs.h"
#include "gui/common/icons.h"
#include "gui/common/table_export.h"
#include "judge/words.h"
#include "ui_homework_view.h"

#include <QHeaderView>

namespace gui {

HomeworkView::HomeworkView(std::vector<judge::Task> tasks, Consent &consent)
    : m_tasks(std::move(tasks)),
      m_consent(consent),
      m_ui(std::make_unique<Ui::HomeworkView>()),
      m_model(m_tasks.front(), consent)
{
    m_ui->setupUi(this);
    m_ui->table->attach(*m_ui->stage, m_model);
    // Any row may hold the longest name.
    m_ui->table->horizontalHeader()->setResizeContentsPrecision(-1);
    m_ui->task->setVisible(m_tasks.size() > 1);
    m_ui->picture->setPixmap(drawing("art/lessons/notebook").pixmap(theme().scaled(240)));
    setFirstFocus(m_ui->chooseFirst);
    connect(m_ui->task, &QComboBox::activated, this,
            [this](int index) { m_model.setTask(m_tasks[index]); });
    for (const QPushButton *button : {m_ui->choose, m_ui->chooseFirst})
        connect(button, &QPushButton::clicked, this, &HomeworkView::chooseFile);
    connect(m_ui->judge, &QPushButton::clicked, &messages(), &Messages::moveOn);
    connect(m_ui->judge, &QPushButton::clicked, &m_model, &HomeworkModel::start);
    connect(m_ui->cancel, &QPushButton::clicked, &m_model, &HomeworkModel::cancel);
    connect(m_ui->save, &QPushButton::clicked, this, &HomeworkView::saveAs);
    connect(m_ui->table, &QTableView::clicked, this, &HomeworkView::chooseRow);
    connect(m_ui->table, &QTableView::activated, this, &HomeworkView::chooseRow);
    connect(&m_model, &HomeworkModel::changed, this, &HomeworkView::refresh);
    connect(&consent, &Consent::changed, this, &HomeworkView::refresh);
    refresh();
}

HomeworkView::~HomeworkView() = default;

void HomeworkView::openFolder(const QString &folder)
{
    messages().moveOn();
    if (const auto refusal = m_model.open(folder))
        messages().notify(Tone::Problem, [name = QDir(folder).dirName(), refusal] {
            return tr("%1 cannot be opened. %2").arg(name, refusal->cause);
        });
}

void HomeworkView::suggestTask(judge::Task task)
{
    if (m_model.judgedCount() == 0 && !isBusy())
        m_model.setTask(task);
}

void HomeworkView::saveAs()
{
    saveTable(m_model, m_model.folder().dirName() + ".csv", *m_ui->stage);
}

void HomeworkView::copy()
{
    copyTable(m_model, m_ui->stage->messages());
}

bool HomeworkView::chooseFile()
{
    chooseFolder(this, [this](const QString &folder) { openFolder(folder); });
    return true;
}

void HomeworkView::retranslate()
{
    m_ui->retranslateUi(this);
    m_model.retranslate();
    refresh();
}

void HomeworkView::chooseRow(const QModelIndex &index)
{
    const HomeworkModel::Row &row = m_model.rows()[index.row()];
    const QString path = m_model.folder().filePath(row.file);
    if (const auto read = judge::readSource(path); std::holds_alternative<judge::Source>(read))
        emit fileChosen(path, m_model.task(), std::get_if<judge::Report>(&row.result));
    else
        messages().notify(Tone::Problem, [name = row.file, read] {
            return tr("%1 cannot be opened. %2").arg(name, std::get<judge::Refusal>(read).cause);
        });
}

void HomeworkView::refresh()
{
    const int files = m_model.rowCount();
    const int judged = m_model.judgedCount();
    showTasks(m_ui->task, m_tasks, m_model.task());
    m_ui->taskText->setText(judge::Words::task(m_model.task()));
    m_ui->stage->setCaption(caption());
    m_ui->pages->setCurrentWidget(files > 0 ? static_cast<QWidget *>(m_ui->table) : m_ui->empty);
    m_ui->judge->setText(judged > 0 && judged < files ? tr("Judge the rest") : tr("Judge all"));
    m_ui->save->setEnabled(judged > 0);
    m_ui->progress->setRange(0, 100 * files);
    m_ui->progress->setValue(m_model.progress());
    m_ui->judge->setEnabled(files > 0);
    m_ui->judge->setVisible(!isBusy());
    for (QWidget *control : {m_ui->save, m_ui->choose})
        control->setVisible(files > 0 && !isBusy());
    m_ui->busy->setVisible(isBusy());

    std::optional<Prompt> prompt = m_consent.prompt();
    if (const judge::ToolFailure *failure = m_model.toolFailure(); failure && !prompt && !isBusy())
        prompt = {"tool", {Tone::Info, [copy = *failure] { return missingToolText(copy); }}};
    messages().setPrompt(prompt);
}

QString HomeworkView::caption() const
{
    const int files = m_model.rowCount();
    const int judged = m_model.judgedCount();
    const QString name = m_model.folder().dirName();
    if (files == 0)
        return tr("Judge a whole class’s programs at once.");
    if (judged == files)
        return tr("%1: %2 of %3 accepted. Tap a row to see its program.")
            .arg(name, QString::number(m_model.acceptedCount()), QString::number(files));
    if (judged == 0 && !isBusy())
        return tr("%1 holds %n file(s). Nothing has been run yet.", nullptr, files).arg(name);
    return tr("%1: %2 of %3 judged.").arg(name, QString::number(judged), QString::number(files));
}

} // namespace gui
