#include "gui/kaprekar/why_view.h"

#include "gui/kaprekar/kaprekar_words.h"
#include "gui/kaprekar/table_export.h"
#include "ui_why_view.h"

using namespace kaprekar;

namespace gui {
namespace {

using program::Line;

/// In the order of the form's list.
constexpr std::array<program::Version, 5> versions{{{true},
                                                    {false},
                                                    {false, Line::FirstSwap},
                                                    {false, Line::SecondSwap},
                                                    {false, Line::ThirdSwap}}};

} // namespace

WhyView::WhyView(QWidget *parent) : View(parent), m_ui(std::make_unique<Ui::WhyView>())
{
    m_ui->setupUi(this);
    m_ui->transport->attach(m_playback);
    setFocusProxy(m_ui->transport);
    m_playback.setRate(0.6);

    for (const QRadioButton *topic :
         {m_ui->algebraTopic, m_ui->threeDigitFlow, m_ui->fourDigitFlow, m_ui->programTopic})
        connect(topic, &QRadioButton::clicked, this, &WhyView::changeTopic);
    for (const QPushButton *example : {m_ui->wrongCount, m_ui->negative, m_ui->endless}) {
        connect(example, &QPushButton::clicked, this,
                [this, example] { m_ui->number->setText(example->property("number").toString()); });
    }
    connect(m_ui->number, &QLineEdit::textChanged, this, &WhyView::readField);
    connect(m_ui->version, &QComboBox::currentIndexChanged, this, [this] {
        offerExamples();
        loadSteps();
    });
    connect(m_ui->save, &QPushButton::clicked, this, &WhyView::saveAs);
    connect(&m_playback, &Playback::moved, this, &WhyView::showStep);

    changeTopic();
}

WhyView::~WhyView() = default;

void WhyView::saveAs()
{
    m_ui->stage->banner().hide();
    savePicture(m_ui->stage->grab().toImage(), "kaprekar.png", m_ui->stage->banner());
}

void WhyView::copy()
{
    m_ui->stage->banner().hide();
    copyPicture(m_ui->stage->grab().toImage(), m_ui->stage->banner());
}

void WhyView::openAlgebra()
{
    open(m_ui->algebraTopic);
}

void WhyView::openThreeDigitFlow()
{
    open(m_ui->threeDigitFlow);
}

void WhyView::openProgram(int number, std::optional<Line> omitted)
{
    const auto *chosen = std::ranges::find_if(versions, [omitted](const program::Version &version) {
        return !version.usesLibrarySort && version.omitted == omitted;
    });
    m_threeDigits = Number::fromValue(number, 3);
    m_ui->version->setCurrentIndex(static_cast<int>(chosen - versions.data()));
    open(m_ui->programTopic);
}

void WhyView::retranslate()
{
    m_ui->retranslateUi(this);
    offerExamples();
    readField();
    showStep();
}

void WhyView::showEvent(QShowEvent *)
{
    const auto suggested = std::exchange(m_suggestion, std::nullopt);
    if (!suggested || suggested->base != 10 || (suggested->width() != 3 && suggested->width() != 4))
        return;
    (suggested->width() == 3 ? m_threeDigits : m_fourDigits) = *suggested;
    m_ui->number->setText(textOf(number()));
}

void WhyView::open(QAbstractButton *topic)
{
    topic->click();
    m_playback.seek(0);
}

int WhyView::neededWidth() const
{
    return m_ui->fourDigitFlow->isChecked() ? 4 : 3;
}

const Number &WhyView::number() const
{
    return neededWidth() == 3 ? m_threeDigits : m_fourDigits;
}

program::Version WhyView::version() const
{
    return versions[m_ui->version->currentIndex()];
}

void WhyView::changeTopic()
{
    m_ui->programOptions->setVisible(m_ui->programTopic->isChecked());
    m_ui->stage->banner().hide();
    // Before the field changes, so that nothing is drawn with the last topic's step.
    loadSteps();
    m_ui->number->setText(textOf(number()));
    offerExamples();
}

void WhyView::readField()
{
    const auto read = KaprekarWords::read(m_ui->number->text(), 10);
    const auto *typed = std::get_if<Number>(&read);
    const bool fits = typed && typed->width() == neededWidth();
    m_ui->problem->setVisible(!fits);
    m_ui->problem->setText(tr("Type a number with %1 digits.").arg(neededWidth()));
    if (fits) {
        (neededWidth() == 3 ? m_threeDigits : m_fourDigits) = *typed;
        loadSteps();
    }
}

void WhyView::offerExamples()
{
    const std::vector<int> wrong = program::wronglySorted(version());
    m_ui->bugNote->setVisible(!wrong.empty());
    m_ui->bugNote->setText(tr("%1 of the exam’s %2 numbers are now sorted wrongly. For example:")
                               .arg(wrong.size())
                               .arg(program::examNumbers().size()));
    const auto offer = [&](QPushButton *button, program::Verdict verdict, const QString &label) {
        const auto example = program::exampleOf(verdict, version());
        button->setVisible(example.has_value());
        if (example) {
            button->setProperty("number", *example);
            button->setText(label.arg(*example));
        }
    };
    offer(m_ui->wrongCount, program::Verdict::WrongCount, tr("%1: a wrong count"));
    offer(m_ui->negative, program::Verdict::Negative, tr("%1: a negative number"));
    offer(m_ui->endless, program::Verdict::Endless, tr("%1: an endless loop"));
}

void WhyView::loadSteps()
{
    m_playback.pause();
    if (m_ui->programTopic->isChecked()) {
        m_playback.load(program::run(static_cast<int>(number().value()), version()).snapshots.size()
                        - 1);
    } else {
        const int last =
            m_ui->algebraTopic->isChecked() ? AlgebraView::lastLine : trace(number()).stepCount();
        m_playback.load(last, last);
    }
}

void WhyView::showStep()
{
    if (m_ui->algebraTopic->isChecked()) {
        m_ui->scenes->setCurrentWidget(m_ui->algebra);
        m_ui->algebra->setNumber(number(), static_cast<int>(m_playback.index()));
        m_ui->stage->setCaption(m_ui->algebra->caption());
        m_ui->stage->setFooter({});
    } else if (m_ui->programTopic->isChecked()) {
        showProgram();
    } else {
        showFlow();
    }
}

void WhyView::showFlow()
{
    std::vector<Number> path = trace(number()).path;
    path.resize(m_playback.index() + 1);
    QStringList way;
    std::ranges::transform(path, std::back_inserter(way), textOf<Number>);
    m_ui->scenes->setCurrentWidget(m_ui->flow);
    m_ui->flow->setFlow(neededWidth(), path);

    const auto &nodes = m_ui->flow->nodes();
    QStringList nearest;
    for (const FlowNode &node : nodes) {
        if (node.stepsLeft == 1)
            nearest << textOf(node.number);
    }
    m_ui->stage->setCaption(
        tr("One step leaves one of these %1 numbers, and all of them fall into %2. Of the others, "
           "only %3 can get there in one step.")
            .arg(QString::number(nodes.size()), textOf(nodes.front().number),
                 QLocale().createSeparatedList(nearest)));
    m_ui->stage->setFooter({way.join(" → "), tr("× counts the numbers that step straight to each. "
                                                "Those with equal digits go to zero instead.")});
}

void WhyView::showProgram()
{
    const auto value = static_cast<int>(number().value());
    const program::Run run = program::run(value, version());
    m_ui->scenes->setCurrentWidget(m_ui->program);
    m_ui->program->setState(version(), run.snapshots[m_playback.index()]);
    m_ui->stage->setCaption(m_ui->program->caption());

    QStringList values;
    for (const int n : run.values)
        values << QString::number(n);
    if (!run.printed)
        values << "…";
    m_ui->stage->setFooter({KaprekarWords::verdict(value, version()), "n: " + values.join(" → ")});
}

} // namespace gui
