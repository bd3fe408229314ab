#include "gui/kaprekar/why_view.h"

#include "gui/common/controls.h"
#include "gui/common/table_export.h"
#include "gui/kaprekar/kaprekar_words.h"
#include "ui_why_view.h"

#include <span>

using namespace kaprekar;

namespace gui {
namespace {

using program::Line;

/// The versions are in the order of the form's list.
constexpr std::array<program::Version, 5> versions{{{true},
                                                    {false},
                                                    {false, Line::FirstSwap},
                                                    {false, Line::SecondSwap},
                                                    {false, Line::ThirdSwap}}};

} // namespace

WhyView::WhyView(QWidget *parent) : View(parent), m_ui(std::make_unique<Ui::WhyView>())
{
    m_ui->setupUi(this);
    m_ui->transport->attach(m_model.playback());
    setFirstFocus(m_ui->transport->playButton());

    for (int index = 0; const QAbstractButton *button : topicButtons()) {
        connect(button, &QAbstractButton::toggled, this,
                [this, topic = static_cast<WhyModel::Topic>(index++)](bool isChecked) {
                    if (isChecked)
                        m_model.setTopic(topic);
                });
    }
    for (const auto &[button, verdict] : {std::pair(m_ui->wrongCount, program::Verdict::WrongCount),
                                          std::pair(m_ui->negative, program::Verdict::Negative),
                                          std::pair(m_ui->endless, program::Verdict::Endless)}) {
        connect(button, &QPushButton::clicked, this, [this, wanted = verdict] {
            m_model.setNumber(Number::fromValue(*program::exampleOf(wanted, m_model.version()), 3));
        });
    }
    connect(m_ui->number, &QLineEdit::textChanged, this, [this] {
        if (const auto number = typedNumber())
            m_model.setNumber(*number);
        showProblem();
    });
    connect(m_ui->version, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_model.setVersion(versions[index]); });
    connect(m_ui->flow, &FlowView::chosen, this, [this](const Number &number) {
        m_model.setNumber(number);
        m_model.playback().seek(0);
    });
    connect(m_ui->save, &QPushButton::clicked, this, &WhyView::saveAs);
    connect(&m_model, &WhyModel::changed, &m_ui->stage->messages(), &Messages::moveOn);
    connect(&m_model, &WhyModel::changed, this, &WhyView::showTopic);
    connect(&m_model.playback(), &Playback::moved, this, &WhyView::showStep);

    showTopic();
    showStep();
}

WhyView::~WhyView() = default;

void WhyView::saveAs()
{
    savePicture(picture(), "kaprekar.png", *m_ui->stage);
}

void WhyView::copy()
{
    copyPicture(picture(), *m_ui->stage);
}

void WhyView::retranslate()
{
    m_ui->retranslateUi(this);
    showExamples();
    showProblem();
    showStep();
}

void WhyView::showEvent(QShowEvent *)
{
    if (const auto suggested = std::exchange(m_suggestion, std::nullopt))
        m_model.setNumber(*suggested);
}

std::array<QAbstractButton *, 4> WhyView::topicButtons() const
{
    return {m_ui->algebraTopic, m_ui->threeDigitFlow, m_ui->fourDigitFlow, m_ui->programTopic};
}

std::optional<Number> WhyView::typedNumber() const
{
    const auto read = KaprekarWords::read(m_ui->number->text(), 10);
    const auto *typed = std::get_if<Number>(&read);
    return typed && typed->width() == m_model.neededWidth() ? std::optional(*typed) : std::nullopt;
}

QImage WhyView::picture() const
{
    // A notice would cover the caption in the picture.
    messages().moveOn();
    return m_ui->stage->grab().toImage();
}

void WhyView::showTopic()
{
    topicButtons()[static_cast<int>(m_model.topic())]->setChecked(true);
    m_ui->programOptions->setVisible(m_model.topic() == WhyModel::Topic::Program);
    const QSignalBlocker notAChoice(m_ui->version);
    m_ui->version->setCurrentIndex(
        static_cast<int>(std::ranges::find(versions, m_model.version()) - versions.begin()));
    if (typedNumber() != m_model.number())
        showText(m_ui->number, textOf(m_model.number()));
    showProblem();
    showExamples();
}

void WhyView::showProblem()
{
    m_ui->problem->setVisible(!typedNumber());
    m_ui->problem->setText(tr("Type a number with %1 digits.").arg(m_model.neededWidth()));
}

void WhyView::showExamples()
{
    const std::vector<int> wrong = program::wronglySorted(m_model.version());
    m_ui->bugNote->setVisible(!wrong.empty());
    m_ui->bugNote->setText(tr("%1 of the exam’s %2 numbers are now sorted wrongly. For example:")
                               .arg(wrong.size())
                               .arg(program::validInputs().size()));
    const auto offer = [&](QPushButton *button, program::Verdict verdict, const QString &label) {
        const auto example = program::exampleOf(verdict, m_model.version());
        button->setVisible(example.has_value());
        if (example)
            button->setText(label.arg(*example));
    };
    offer(m_ui->wrongCount, program::Verdict::WrongCount, tr("%1: a wrong count"));
    offer(m_ui->negative, program::Verdict::Negative, tr("%1: a negative number"));
    offer(m_ui->endless, program::Verdict::Endless, tr("%1: an endless loop"));
}

void WhyView::showStep()
{
    if (m_model.topic() == WhyModel::Topic::Algebra) {
        m_ui->scenes->setCurrentWidget(m_ui->algebra);
        m_ui->algebra->setNumber(m_model.number(), static_cast<int>(m_model.playback().index()));
        m_ui->stage->setCaption(m_ui->algebra->caption());
        m_ui->stage->setDetails({});
    } else if (m_model.topic() == WhyModel::Topic::Program) {
        showProgram();
    } else {
        showFlow();
    }
}

void WhyView::showFlow()
{
    std::vector<Number> path = trace(m_model.number()).path;
    path.resize(m_model.playback().index() + 1);
    QStringList way;
    std::ranges::transform(path, std::back_inserter(way), textOf<Number>);
    m_ui->scenes->setCurrentWidget(m_ui->flow);
    m_ui->flow->setFlow(m_model.neededWidth(), path);

    const auto &nodes = m_ui->flow->nodes();
    m_ui->stage->setCaption(
        tr("One step always gives one of these %1 numbers, and all fall into %2.")
            .arg(QString::number(nodes.size()), textOf(nodes.front().number)));
    m_ui->stage->setDetails({way.join(" → "), flowNote(nodes, path.back())});
}

QString WhyView::flowNote(const std::vector<FlowNode> &nodes, const Number &reached)
{
    const auto node = std::ranges::find(nodes, reached, &FlowNode::number);
    if (node == nodes.end())
        return tr("Step forward to follow it, or tap a number. Equal digits go to zero instead.");
    if (node != nodes.begin())
        return tr("Of the numbers from %1 to %2, %3 become %4 in one step.")
            .arg(QString(reached.width(), '0'), QString(reached.width(), '9'),
                 grouped(node->sources), textOf(reached));
    QStringList nearest;
    for (const FlowNode &other : nodes) {
        if (other.stepsLeft == 1)
            nearest << textOf(other.number);
    }
    return tr("Of the other %1 numbers here, only %2 can reach %3 in one step.")
        .arg(QString::number(nodes.size() - 1), QLocale().createSeparatedList(nearest),
             textOf(reached));
}

void WhyView::showProgram()
{
    const auto value = static_cast<int>(m_model.number().value());
    const program::Run run = program::run(value, m_model.version());
    m_ui->scenes->setCurrentWidget(m_ui->program);
    m_ui->program->setState(m_model.version(), run.snapshots[m_model.playback().index()]);
    m_ui->stage->setCaption(m_ui->program->caption());

    // Nothing is told that the program has not reached.
    const auto step = static_cast<std::size_t>(m_model.playback().index());
    QStringList values;
    for (const program::Snapshot &snapshot : std::span(run.snapshots).first(step + 1)) {
        if (snapshot.line == Line::Read || snapshot.line == Line::Subtract)
            values << QString::number(snapshot.n);
    }
    const bool isOver = step + 1 == run.snapshots.size();
    const QString way = "n: " + values.join(" → ");
    m_ui->stage->setDetails(isOver
                                ? QStringList{KaprekarWords::verdict(value, m_model.version()), way}
                                : QStringList{way, {}});
}

} // namespace gui
