#include "gui/code/coding_view.h"

#include "gui/common/card.h"

#include <QButtonGroup>
#include <QMimeData>
#include <QRadioButton>
#include <QStackedLayout>
#include <QUrl>
#include <QVBoxLayout>

namespace gui {

CodingView::CodingView(QWidget *parent)
    : View(parent),
      m_stack(new QStackedLayout(this)),
      m_chooser(new Card(this)),
      m_buttons(new QButtonGroup(this))
{
    (new QVBoxLayout(m_chooser))->setSpacing(0);
    connect(m_buttons, &QButtonGroup::idClicked, this, [this](int index) {
        showPart(*m_parts[index].view);
        // The card has moved to another panel, and lost the focus on the way.
        m_buttons->button(index)->setFocus();
    });
}

CodingView::~CodingView()
{
    // They refer to the workbench and the consent.
    delete m_writing;
    delete m_homework;
}

bool CodingView::take(const QMimeData &content)
{
    if (!m_writing)
        return false;
    const QString path = content.urls().value(0).toLocalFile();
    if (QFileInfo(path).isDir()) {
        showPart(*m_homework);
        m_homework->openFolder(path);
    } else if (path.isEmpty()) {
        showPart(*m_writing);
        m_writing->paste(content.text());
    } else {
        showPart(*m_writing);
        m_writing->openFile(path);
    }
    return true;
}

bool CodingView::chooseFile()
{
    if (part().chooseFile())
        return true;
    if (m_writing)
        showPart(*m_writing);
    return m_writing && m_writing->chooseFile();
}

bool CodingView::mayQuit(const std::function<void()> &quit)
{
    if (!m_writing || m_writing->mayQuit(quit))
        return true;
    showPart(*m_writing);
    return false;
}

void CodingView::addPart(View *part, const char *name, LazyText title)
{
    auto *button = new QRadioButton(title(), m_chooser);
    button->setObjectName(name);
    m_chooser->layout()->addWidget(button);
    m_buttons->addButton(button, static_cast<int>(m_parts.size()));
    m_parts.push_back({part, std::move(title)});
    m_stack->addWidget(part);
}

void CodingView::addCommonParts(const std::vector<judge::Task> &tasks, const QString &draftFolder)
{
    m_examples = new ExamplesView(tasks, !draftFolder.isEmpty());
    addPart(m_examples, "examples", [] { return tr("Whole programs"); });
    if (!draftFolder.isEmpty()) {
        m_writing = new WriteView(m_bench.emplace(draftFolder, tasks, m_consent), m_consent);
        m_homework = new HomeworkView(tasks, m_consent);
        m_tracing = new PythonTraceView;
        addPart(m_writing, "write", [] { return tr("Write and run"); });
        addPart(m_homework, "homework", [] { return tr("Judge homework"); });
        m_stack->addWidget(m_tracing);
        connectRunningParts();
    }
    showPart(*m_parts.front().view);
}

void CodingView::connectRunningParts()
{
    connect(m_examples, &ExamplesView::editAsked, this,
            [this](const judge::Source &source, judge::Task task) {
                showPart(*m_writing);
                m_writing->openProgram({source, task});
            });
    connect(m_homework, &HomeworkView::fileChosen, this,
            [this](const QString &path, judge::Task task, const judge::Report *report) {
                showPart(*m_writing);
                m_writing->openHomework(path, task,
                                        report ? Workbench::Result(*report) : Workbench::Result());
            });
    connect(m_writing, &WriteView::tableAsked, this, [this] { showPart(*m_homework); });
    connect(&*m_bench, &Workbench::traced, this,
            [this](const judge::PythonTrace &trace, const QString &code, int input) {
                m_tracing->open(trace, code, input);
                showPart(*m_tracing);
                m_tracing->takeFocus();
            });
    connect(m_tracing, &PythonTraceView::editorAsked, this, [this] {
        showPart(*m_writing);
        m_writing->takeFocus();
    });
}

View &CodingView::part() const
{
    return *static_cast<View *>(m_stack->currentWidget());
}

void CodingView::showPart(View &part)
{
    m_consent.withdrawQuestion();
    if (&part == m_homework && &this->part() == m_writing)
        m_homework->suggestTask(m_bench->task());
    if (const auto listed = std::ranges::find(m_parts, &part, &Part::view);
        listed != m_parts.end()) {
        auto *column = part.findChild<QVBoxLayout *>("panelColumn");
        if (column->indexOf(m_chooser) < 0)
            column->insertWidget(0, m_chooser);
        m_buttons->button(static_cast<int>(listed - m_parts.begin()))->setChecked(true);
    }
    m_stack->setCurrentWidget(&part);
    setFirstFocus(&part);
    setWhatsThis(part.whatsThis());
}

void CodingView::retranslate()
{
    for (int index = 0; const Part &each : m_parts)
        m_buttons->button(index++)->setText(each.title());
    // The parts hear of the new language after this view does.
    QMetaObject::invokeMethod(
        this, [this] { setWhatsThis(part().whatsThis()); }, Qt::QueuedConnection);
}

} // namespace gui
