#include "gui/hanoi/discover_view.h"

#include "gui/common/text.h"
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
    connect(&m_model.playback(), &Playback::moved, this, [this] {
        m_ui->stage->messages().moveOn();
        showStep();
    });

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

void DiscoverView::showStep()
{
    const bool guessing = m_model.isGuessing();
    if (!guessing && m_ui->guess->hasFocus())
        m_ui->transport->playButton()->setFocus();
    setFirstFocus(guessing ? static_cast<QWidget *>(m_ui->guess) : m_ui->transport->playButton());
    for (QWidget *widget : std::array<QWidget *, 3>{m_ui->guessLabel, m_ui->guess, m_ui->check})
        widget->setVisible(guessing);
    showTable();
    showArgument();
}

void DiscoverView::showTable()
{
    using enum DiscoverSetup::Argument;
    const Step step = m_model.step();
    QStringList headers{tr("Discs n"), tr("Moves T(n)")};
    if (step >= Pattern)
        headers << (step >= PlusOne ? "T(n) + 1" : tr("Pattern"));

    m_table.clear();
    QList<BarChart::Bar> bars;
    for (int discs = 1; discs <= DiscoverSetup::rowCount; ++discs) {
        const bool secret = discs > m_model.revealedRows();
        const MoveCount cost = towerCost(discs);
        QStringList cells{QString::number(discs), secret ? "?" : grouped(cost)};
        if (step >= PlusOne)
            cells << QString("%1 = 2%2").arg(grouped(cost + 1), superscript(discs));
        else if (step >= Pattern)
            cells << QString("2×%1 + 1").arg(towerCost(discs - 1));

        QList<QStandardItem *> items;
        for (const QString &text : cells) {
            items << new QStandardItem(text);
            items.last()->setTextAlignment(Qt::AlignCenter);
        }
        m_table.appendRow(items);
        bars.append({cells[0], secret ? 0 : static_cast<double>(cost), cells[1], secret});
    }
    markAskedRow();
    m_table.setHorizontalHeaderLabels(headers);
    m_ui->chart->setBars(bars, tr("discs"));
    m_ui->asked->setVisible(m_model.isGuessing());
    m_ui->asked->setScene({Position(m_model.revealedRows() + 1, Peg::A)});
}

void DiscoverView::markAskedRow()
{
    for (int column = 0; m_model.isGuessing() && column < m_table.columnCount(); ++column)
        m_table.item(m_model.revealedRows(), column)->setBackground(theme().highlight);
}

/// Says how far the last bar reaches, once it has left the chart.
QString DiscoverView::overflow() const
{
    const auto moves = static_cast<double>(towerCost(m_model.revealedRows()));
    return moves > chartCeiling ? tr("The last bar is %1 times as tall as the chart.")
                                      .arg(moves / chartCeiling, 0, 'f', 1)
                                : QString();
}

void DiscoverView::showArgument()
{
    using enum DiscoverSetup::Argument;
    const Step step = m_model.step();
    QString caption;
    QString formula;
    switch (step) {
    case DiscoverSetup::rowCount:
        caption = tr("How does each number follow from the one before it?");
        formula = overflow();
        break;
    case Pattern:
        caption = tr("Each tower costs twice the one before, plus one.");
        formula = "T(n) = 2 T(n−1) + 1";
        break;
    case Why:
        caption = tr("Why? Think of any tower as its largest disc, with a smaller tower on top.");
        formula = "T(n) = ?";
        break;
    case Aside:
        caption = tr("The largest disc is stuck until the smaller tower has moved aside.");
        formula = "T(n) = T(n−1) + …";
        break;
    case Across:
        caption = tr("Now the largest disc takes one move.");
        formula = "T(n) = T(n−1) + 1 + …";
        break;
    case Back:
        caption = tr("The smaller tower moves a second time, back on top.");
        formula = "T(n) = T(n−1) + 1 + T(n−1) = 2 T(n−1) + 1";
        break;
    case PlusOne:
        caption = tr("Add one to each number, and they simply double. Does that go on for ever?");
        formula = "T(n) = 2ⁿ − 1 ?";
        break;
    case Base:
        caption = tr("A proof by induction. First, the formula is true for one disc.");
        formula = "T(1) = 1 = 2¹ − 1";
        break;
    case Assume:
        caption = tr("Suppose that it is true for k discs, and put one more disc underneath.");
        formula = "T(k) = 2ᵏ − 1";
        break;
    case ProofAside:
        caption = tr("The k discs move aside, at the cost that we supposed.");
        formula = "T(k+1) = (2ᵏ − 1) + …";
        break;
    case ProofAcross:
        caption = tr("Now the largest disc takes one move.");
        formula = "T(k+1) = (2ᵏ − 1) + 1 + …";
        break;
    case ProofBack:
        caption = tr("The k discs move back. So the formula is true for k + 1 discs too.");
        formula = "T(k+1) = (2ᵏ − 1) + 1 + (2ᵏ − 1) = 2ᵏ⁺¹ − 1";
        break;
    case Conclusion:
        caption = tr("True for 1, so true for 2, so true for 3: it is true for every tower.");
        formula = "T(n) = 2ⁿ − 1";
        break;
    default:
        caption = tr("What is the fewest number of moves for %n disc(s)?", nullptr,
                     m_model.revealedRows() + 1);
        formula = step == 0 ? tr("Guess, or tap a question mark.") : overflow();
    }
    m_ui->stage->setCaption(caption);
    m_ui->stage->setDetails({formula});

    const bool explaining = step >= Why && step <= Back;
    const bool proving = step >= Assume && step <= ProofBack;
    constexpr std::chrono::milliseconds duration(1100);
    if (explaining)
        m_ui->tower->setScene(bigMoves(step - Why, "n−1", "n"), duration);
    else if (proving)
        m_ui->tower->setScene(bigMoves(step - Assume, "k", "k+1"), duration);
    else
        m_ui->tower->setScene({Position(1, step == Base ? Peg::C : Peg::A)}, duration);
    const bool showsTower = explaining || proving || step == Base;
    m_ui->scenes->setCurrentIndex(showsTower ? 1 : 0);
    m_ui->chart->setVisible(!showsTower);
}

} // namespace gui
