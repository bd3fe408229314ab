#include "gui/hanoi/discover_view.h"

#include "gui/common/controls.h"
#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "gui/hanoi/discover_words.h"
#include "gui/hanoi/hanoi_words.h"
#include "ui_discover_view.h"

using namespace hanoi;

namespace gui {
namespace {

/// Six discs fit into the chart, and the seventh runs out of it.
constexpr double chartCeiling = 80;

/// Any tower, as a block on its largest disc, after that many of its three big moves.
TowerView::Scene bigMoves(Playback::Index count, const QString &block, const QString &largest)
{
    const Solution solution(4, 3, Peg::A, Peg::C);
    return {.position = solution.positionAfter(count == 0 ? 0 : solution.phaseEnds()[count - 1]),
            .blockSize = solution.discCount() - 1,
            .blockLabel = block,
            .largestLabel = largest};
}

} // namespace

DiscoverView::DiscoverView(QWidget *parent)
    : View(parent), m_ui(std::make_unique<Ui::DiscoverView>())
{
    m_ui->setupUi(this);
    m_ui->transport->attach(m_model.playback());
    m_ui->table->attach(*m_ui->stage, m_table);
    m_ui->table->setSelectionMode(QAbstractItemView::NoSelection);
    m_ui->table->fillHeight();
    m_ui->stage->setAside(m_ui->chart);
    m_ui->chart->setCeiling(chartCeiling);

    connect(m_ui->stage, &Stage::rescaled, this, &DiscoverView::markAskedRow);
    connect(m_ui->guess, &QLineEdit::returnPressed, this, &DiscoverView::checkGuess);
    connect(m_ui->check, &QPushButton::clicked, this, &DiscoverView::checkGuess);
    connect(m_ui->chart, &BarChart::chosen, &m_model, &DiscoverModel::reveal);
    connect(m_ui->table, &QTableView::clicked, this,
            [this](const QModelIndex &cell) { m_model.reveal(cell.row()); });
    connect(&m_model.playback(), &Playback::moved, this, [this](Playback::Index from) {
        m_ui->stage->messages().moveOn();
        showStep(m_model.step() == from + 1);
    });
    connectPanel();

    showStep();
}

DiscoverView::~DiscoverView() = default;

void DiscoverView::retranslate()
{
    m_ui->retranslateUi(this);
    showStep();
}

void DiscoverView::checkGuess()
{
    bool isNumber = false;
    const MoveCount guess = asTyped(m_ui->guess->text()).toULongLong(&isNumber);
    m_ui->guess->selectAll();
    if (!isNumber)
        return m_ui->stage->messages().notify(
            Tone::Info, [] { return tr("Type the guess as a whole number."); });
    const auto verdict = m_model.guess(guess);
    if (std::is_eq(verdict))
        return m_ui->guess->clear();
    m_ui->stage->messages().notify(
        Tone::Info, [guess, verdict, discs = m_model.revealedRows() + 1] {
            return (std::is_lt(verdict)
                        ? tr("%1 is too few for %n disc(s). Guess again!", nullptr, discs)
                        : tr("For %n disc(s), fewer than %1 will do. Guess again!", nullptr, discs))
                .arg(guess);
        });
}

std::array<QAbstractButton *, 4> DiscoverView::topicButtons() const
{
    return {m_ui->formulaTopic, m_ui->countTopic, m_ui->stagesTopic, m_ui->firstMoveTopic};
}

void DiscoverView::connectPanel()
{
    for (int index = 0; const QAbstractButton *button : topicButtons()) {
        connect(button, &QAbstractButton::toggled, this,
                [this, topic = static_cast<DiscoverModel::Topic>(index++)](bool isChecked) {
                    if (isChecked)
                        m_model.setTopic(topic);
                });
    }
    connect(m_ui->discs, &QSpinBox::valueChanged, &m_model, &DiscoverModel::setDiscs);
    connect(m_ui->rule, &QComboBox::activated, this,
            [this](int rule) { m_model.setRule(static_cast<Rule>(rule)); });
    connect(m_ui->showSums, &QCheckBox::clicked, &m_model, &DiscoverModel::setShowsSums);
}

void DiscoverView::showStep(bool isNextStep)
{
    const bool guessing = m_model.takesGuess();
    if (!guessing && m_ui->guess->hasFocus())
        m_ui->transport->playButton()->setFocus();
    setFirstFocus(guessing ? static_cast<QWidget *>(m_ui->guess) : m_ui->transport->playButton());
    for (QWidget *widget : std::array<QWidget *, 3>{m_ui->guessLabel, m_ui->guess, m_ui->check})
        widget->setVisible(guessing);
    const auto [caption, formula] = DiscoverWords::statement(m_model);
    m_ui->stage->setCaption(caption);
    const QString detail = formula.isEmpty() ? footnote() : formula;
    const bool hasDetails = m_model.topic() == DiscoverModel::Topic::Formula
                            || m_model.topic() == DiscoverModel::Topic::Count;
    m_ui->stage->setDetails(hasDetails ? QStringList(detail) : QStringList());
    showPanel();
    showTable();
    showScene(isNextStep);
}

void DiscoverView::showPanel()
{
    const DiscoverSetup setup = m_model.setup();
    topicButtons()[static_cast<int>(setup.topic)]->setChecked(true);
    m_ui->setupCard->setVisible(setup.topic != DiscoverModel::Topic::Formula);
    showValue(m_ui->discs, setup.discs);
    showChoice(m_ui->rule, HanoiWords::ruleNames(), static_cast<int>(setup.rule));
    m_ui->rule->setVisible(setup.topic == DiscoverModel::Topic::Count);
    m_ui->showSums->setVisible(setup.topic == DiscoverModel::Topic::Count);
    m_ui->showSums->setChecked(setup.showsSums);
}

void DiscoverView::showTable()
{
    m_table.clear();
    QList<BarChart::Bar> bars;
    for (int discs = 1; discs <= m_model.rowCount(); ++discs) {
        const QStringList cells = DiscoverWords::row(m_model, discs);
        QList<QStandardItem *> items;
        for (const QString &text : cells) {
            items << new QStandardItem(text);
            items.last()->setTextAlignment(Qt::AlignCenter);
        }
        m_table.appendRow(items);
        const bool secret = discs > m_model.revealedRows();
        bars.append({cells[0],
                     secret ? 0 : static_cast<double>(m_model.solutionFor(discs).length()),
                     cells[1], secret});
    }
    markAskedRow();
    m_table.setHorizontalHeaderLabels(DiscoverWords::headers(m_model));
    m_ui->chart->setBars(bars, tr("discs"));
    // The tower stands in the corner that the first bars leave free.
    const bool hasRoom = m_model.solutionFor(1).task().rule == Rule::Classic
                         && m_model.rowCount() <= DiscoverSetup::rowCount;
    m_ui->asked->setVisible(m_model.isAsking() && hasRoom);
    m_ui->asked->setScene({Position(m_model.revealedRows() + 1, Peg::A)});
}

void DiscoverView::markAskedRow()
{
    for (int column = 0; m_model.isAsking() && column < m_table.columnCount(); ++column)
        m_table.item(m_model.revealedRows(), column)->setBackground(theme().highlight);
}

/// Says how to begin, and later how far the last bar reaches once it has left the chart.
QString DiscoverView::footnote() const
{
    if (m_model.step() == 0)
        return tr("Guess, or tap a question mark.");
    const auto moves =
        static_cast<double>(m_model.solutionFor(std::max(1, m_model.revealedRows())).length());
    return moves > chartCeiling && m_model.topic() == DiscoverModel::Topic::Formula
               ? tr("The last bar is %1 times as tall as the chart.")
                     .arg(moves / chartCeiling, 0, 'f', 1)
               : QString();
}

void DiscoverView::showScene(bool isNextStep)
{
    using enum DiscoverSetup::Argument;
    using enum DiscoverSetup::Topic;
    constexpr std::chrono::milliseconds duration(1100);
    const Step step = m_model.step();
    const bool explaining = m_model.topic() == Formula && step >= Why && step <= Back;
    const bool proving = m_model.topic() == Formula && step >= Base && step <= ProofBack;
    const bool showsFirstMove = m_model.topic() == FirstMove;

    if (m_model.topic() == Stages) {
        m_ui->stages->setStep(m_model.setup().discs, static_cast<int>(step), isNextStep);
    } else if (showsFirstMove) {
        const Solution solution =
            m_model.solutionFor(m_model.revealedRows() + (m_model.isAsking() ? 1 : 0));
        m_ui->tower->setScene({.position = solution.positionAfter(m_model.isAsking() ? 0 : 1),
                               .task = solution.task()},
                              isNextStep ? duration : std::chrono::milliseconds());
    } else if (explaining) {
        m_ui->tower->setScene(bigMoves(step - Why, "n−1", "n"), duration);
    } else if (proving && step > Base) {
        m_ui->tower->setScene(bigMoves(step - Assume, "k", "k+1"), duration);
    } else {
        m_ui->tower->setScene({Position(1, step == Base ? Peg::C : Peg::A)}, duration);
    }
    const bool showsTable = !explaining && !proving && m_model.topic() != Stages;
    m_ui->stages->setVisible(m_model.topic() == Stages);
    m_ui->tower->setVisible(explaining || proving || showsFirstMove);
    m_ui->table->setVisible(showsTable);
    m_ui->chart->setVisible(showsTable && !showsFirstMove);
}

} // namespace gui
