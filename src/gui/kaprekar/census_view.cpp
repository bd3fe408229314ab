#include "gui/kaprekar/census_view.h"

#include "gui/common/controls.h"
#include "gui/common/icons.h"
#include "gui/common/table_export.h"
#include "ui_census_view.h"

#include <QStandardItemModel>

using namespace kaprekar;

namespace gui {
namespace {

/// The entries of the form's list of things to export.
enum Exportable { Chart, Histogram, Attractors, Numbers };

} // namespace

CensusView::CensusView(QWidget *parent) : View(parent), m_ui(std::make_unique<Ui::CensusView>())
{
    m_ui->setupUi(this);
    m_ui->attractors->attach(*m_ui->stage, m_attractors);
    m_ui->attractors->wrapCells();
    m_ui->histogram->attach(*m_ui->stage, m_histogram);
    m_ui->histogram->wrapCells();
    m_ui->histogram->hide();
    m_ui->numbers->attach(*m_ui->stage, m_numbers);
    m_ui->numbers->sortByColumn(0, Qt::AscendingOrder);
    m_ui->back->setIcon(icon(Glyph::Minus));
    m_ui->forward->setIcon(icon(Glyph::Plus));
    setFirstFocus(m_ui->all);

    const auto traceRow = [this](const CensusTable &table, int row) {
        if (const auto example = table.exampleAt(row))
            emit exampleChosen(*example);
    };
    connect(m_ui->chart, &BarChart::chosen, this,
            [this, traceRow](int bar) { traceRow(m_histogram, bar); });
    for (const auto signal : {&QTableView::clicked, &QTableView::activated}) {
        for (const StageTable *table : {m_ui->attractors, m_ui->numbers, m_ui->histogram}) {
            connect(table, signal, this, [traceRow](const QModelIndex &cell) {
                traceRow(*static_cast<const CensusTable *>(cell.model()), cell.row());
            });
        }
    }
    connect(m_ui->width, &QSpinBox::valueChanged, &m_model, &CensusModel::setWidth);
    connect(m_ui->base, &QSpinBox::valueChanged, &m_model, &CensusModel::setBase);
    connect(m_ui->distinct, &QRadioButton::toggled, this, [this](bool isChecked) {
        m_model.setPopulation(isChecked ? Population::Distinct : Population::All);
    });
    connect(m_ui->showSteps, &QCheckBox::toggled, this, &CensusView::showResult);
    connect(m_ui->back, &QPushButton::clicked, this, [this] { step(Direction::Back); });
    connect(m_ui->forward, &QPushButton::clicked, this, [this] { step(Direction::Forward); });
    connect(m_ui->cancel, &QPushButton::clicked, &m_model, &CensusModel::cancel);
    connect(m_ui->copy, &QPushButton::clicked, this, &CensusView::copy);
    connect(m_ui->save, &QPushButton::clicked, this, &CensusView::saveAs);
    connect(&m_model, &CensusModel::progressed, m_ui->progress, &QProgressBar::setValue);
    connect(&m_model, &CensusModel::changed, this, [this] {
        if (m_model.status() != CensusModel::Status::Done)
            m_ui->stage->messages().moveOn();
        refresh();
    });
    refresh();
}

CensusView::~CensusView() = default;

void CensusView::saveAs()
{
    const QString name = QString("kaprekar-census-%1").arg(m_model.result()->question.width);
    if (const CensusTable *table = chosenTable())
        saveTable(*table, name + ".csv", *m_ui->stage);
    else
        savePicture(m_ui->chart->toImage(caption()), name + ".png", *m_ui->stage);
}

void CensusView::copy()
{
    if (const CensusTable *table = chosenTable())
        copyTable(*table, m_ui->stage->messages());
    else
        copyPicture(m_ui->chart->toImage(caption()), *m_ui->stage);
}

void CensusView::retranslate()
{
    m_ui->retranslateUi(this);
    m_attractors.retranslate();
    m_numbers.retranslate();
    showResult();
}

void CensusView::refresh()
{
    const Question &question = m_model.question();
    showValue(m_ui->width, question.width);
    showValue(m_ui->base, question.base);
    m_ui->back->setEnabled(question.width > m_ui->width->minimum());
    m_ui->forward->setEnabled(question.width < m_ui->width->maximum());
    (question.population == Population::Distinct ? m_ui->distinct : m_ui->all)->setChecked(true);
    const bool isCounting = m_model.status() == CensusModel::Status::Counting;
    m_ui->progress->setValue(0);
    m_ui->progress->setVisible(isCounting);
    m_ui->cancel->setVisible(isCounting);
    m_ui->stage->messages().setPrompt(prompt());
    for (CensusTable *table : std::array<CensusTable *, 3>{&m_histogram, &m_attractors, &m_numbers})
        table->setResult(m_model.result().value_or(CensusResult()));
    m_ui->numbers->sortByColumn(0, Qt::AscendingOrder);
    showResult();
}

void CensusView::showResult()
{
    QList<BarChart::Bar> bars;
    for (const Share &share :
         m_model.result() ? m_model.result()->census.histogram : std::vector<Share>())
        bars.append({QString::number(bars.size()), static_cast<double>(share.count),
                     grouped(toDecimal(share.count))});
    m_ui->chart->setBars(bars, tr("steps to a black hole or a cycle"));
    m_ui->stage->setCaption(caption());
    m_ui->copy->setEnabled(hasDocument());
    m_ui->save->setEnabled(hasDocument());
    if (!m_model.result())
        return;

    const bool listed = m_numbers.rowCount() > 0;
    const bool showsSteps = m_ui->showSteps->isChecked();
    // Long numbers take several lines each, so their table gets more of the height.
    m_ui->verticalLayout->setStretch(1, listed ? 2 : 3);
    m_ui->histogram->setVisible(showsSteps);
    m_ui->attractors->setVisible(!showsSteps);
    m_ui->numbers->setVisible(listed && !showsSteps);
    static_cast<QStandardItemModel *>(m_ui->exported->model())->item(Numbers)->setEnabled(listed);
    if (!listed && m_ui->exported->currentIndex() == Numbers)
        m_ui->exported->setCurrentIndex(Attractors);
}

QString CensusView::caption() const
{
    if (!m_model.result())
        return {};
    const Question &asked = m_model.result()->question;
    const QString total = grouped(toDecimal(m_model.result()->census.total()));
    const QString width = QString::number(asked.width);
    const QString base = QString::number(asked.base);
    if (asked.population == Population::All) {
        constexpr int longestWrittenOut = 9;
        if (asked.base == 10 && asked.width <= longestWrittenOut)
            return tr("All %1 numbers from %2 to %3.")
                .arg(total, QString(asked.width, '0'), QString(asked.width, '9'));
        return tr("All %1 numbers of %2 digits in base %3, with leading zeros and repeated digits.")
            .arg(asked.width > longestWrittenOut ? base + superscript(asked.width) : total, width,
                 base);
    }
    if (asked.width > asked.base)
        return tr("Base %1 has too few digits for %2 different ones.").arg(base, width);
    if (asked.base == 10)
        return tr("The %1 numbers of %2 digits that are all different.").arg(total, width);
    return tr("The %1 numbers of %2 digits in base %3 that have no leading zero and no digit "
              "twice.")
        .arg(total, width, base);
}

std::optional<Prompt> CensusView::prompt()
{
    if (m_model.status() == CensusModel::Status::Cancelled) {
        return Prompt{"cancelled",
                      {Tone::Question,
                       [] { return tr("The count was cancelled."); },
                       {{[] { return tr("Count again"); }, [this] { m_model.count(); }}}}};
    }
    if (m_model.status() != CensusModel::Status::TooLarge)
        return std::nullopt;
    const Question asked = m_model.question();
    const int widest = maxCensusWidth(asked.base);
    return Prompt{QString("too large %1 %2").arg(asked.width).arg(asked.base),
                  {Tone::Problem,
                   [asked] {
                       return tr("That needs %1 classes of numbers, and the limit is %2.")
                           .arg(grouped(classCount(asked)), grouped(maxClasses));
                   },
                   {{[widest] { return tr("Count %1 digits").arg(widest); },
                     [this, widest] { m_model.setWidth(widest); }}}}};
}

const CensusTable *CensusView::chosenTable() const
{
    switch (m_ui->exported->currentIndex()) {
    case Histogram: return &m_histogram;
    case Attractors: return &m_attractors;
    case Numbers: return &m_numbers;
    default: return nullptr;
    }
}

} // namespace gui
