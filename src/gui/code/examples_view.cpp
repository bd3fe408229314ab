#include "gui/code/examples_view.h"

#include "gui/code/code_words.h"
#include "gui/common/controls.h"
#include "gui/common/file_dialogs.h"
#include "gui/common/table_export.h"
#include "judge/words.h"
#include "ui_examples_view.h"

namespace gui {

ExamplesView::ExamplesView(std::vector<judge::Task> tasks, bool offersEditor)
    : m_tasks(std::move(tasks)), m_ui(std::make_unique<Ui::ExamplesView>())
{
    m_ui->setupUi(this);
    m_ui->listing->attach(*m_ui->stage);
    m_ui->listing->fitWidth();
    m_ui->task->setVisible(m_tasks.size() > 1);
    m_ui->edit->setVisible(offersEditor);
    setFirstFocus(m_ui->copy);
    connect(m_ui->task, &QComboBox::activated, this, [this](int index) {
        choose({m_tasks[index], m_choice.language, m_choice.order});
    });
    connect(m_ui->language, &QComboBox::activated, this, [this](int index) {
        choose({m_choice.task, static_cast<judge::Language>(index), m_choice.order});
    });
    connect(m_ui->copy, &QPushButton::clicked, this, &ExamplesView::copy);
    connect(m_ui->save, &QPushButton::clicked, this, &ExamplesView::saveAs);
    connect(m_ui->edit, &QPushButton::clicked, this,
            [this] { emit editAsked(source(), m_choice.task); });
    choose({m_tasks.front()});
}

ExamplesView::~ExamplesView() = default;

void ExamplesView::choose(const Choice &choice)
{
    m_choice = choice;
    messages().moveOn();
    showTasks(m_ui->task, m_tasks, choice.task);
    showChoice(m_ui->language, {judge::languageNames.begin(), judge::languageNames.end()},
               static_cast<int>(choice.language));
    m_ui->listing->setLanguage(choice.language);
    m_ui->listing->showCode(source().text.trimmed());
    m_ui->stage->setCaption(judge::Words::task(choice.task));
}

void ExamplesView::saveAs()
{
    chooseFileToSave(
        this, fileNameFor(m_choice.task, m_choice.language), {sourceFilter(m_choice.language)},
        [this](const QString &path) { writeAndReport(messages(), path, toFile(source())); });
}

void ExamplesView::copy()
{
    copyText(source().text, *m_ui->stage);
}

void ExamplesView::retranslate()
{
    m_ui->retranslateUi(this);
    choose(m_choice);
}

judge::Source ExamplesView::source() const
{
    return listingFor(m_choice.task, m_choice.language, m_choice.order);
}

} // namespace gui
