#include "gui/common/stage_table.h"

#include "gui/common/stage.h"
#include "gui/common/theme.h"

#include <QHeaderView>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <numeric>

namespace gui {
namespace {

constexpr int pieceLength = 10;

/// Lets a long number break after a comma or after a piece of ten digits, but only where it has to.
class WrappingDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        static const QRegularExpression joint(QString(R"((,|\w{%1}(?=\w)))").arg(pieceLength));
        QStyledItemDelegate::initStyleOption(option, index);
        const auto *table = qobject_cast<const QTableView *>(parent());
        if (table->wordWrap()
            && option->fontMetrics.horizontalAdvance(option->text.section(' ', 0, 0)) + theme().gap
                   > table->columnWidth(index.column()))
            option->text.replace(joint, QString("\\1") + QChar(0x200B));
    }
};

} // namespace

StageTable::StageTable(QWidget *parent) : QTableView(parent)
{
    setFrameShape(NoFrame);
    setShowGrid(false);
    setAlternatingRowColors(true);
    setWordWrap(false);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setResizeContentsPrecision(50);
}

void StageTable::attach(const Stage &stage, QAbstractItemModel &model)
{
    m_stage = &stage;
    setModel(&model);
    connect(&stage, &Stage::rescaled, this, &StageTable::fit);
    connect(&model, &QAbstractItemModel::modelReset, this, &StageTable::fit);
    connect(&model, &QAbstractItemModel::dataChanged, this, &StageTable::fit);
    connect(&model, &QAbstractItemModel::headerDataChanged, this, &StageTable::fit);
}

void StageTable::wrapCells()
{
    m_mayWrap = true;
    horizontalHeader()->setResizeContentsPrecision(-1);
    setItemDelegate(new WrappingDelegate(this));
    setTextElideMode(Qt::ElideNone);
    setVerticalScrollMode(ScrollPerPixel);
}

void StageTable::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    fit();
}

void StageTable::showEvent(QShowEvent *event)
{
    QTableView::showEvent(event);
    fit();
}

/// What does not fit even in small type is wrapped or scrolled to: a number cut short would be a
/// wrong number.
void StageTable::fit()
{
    if (!m_stage || !isVisible() || m_isFitting)
        return;
    const QScopedValueRollback fitting(m_isFitting, true);
    const int filling = m_fillsHeight ? std::min(height() / (2 * model()->rowCount() + 2),
                                                 m_stage->textSize() * 8 / 5)
                                      : 0;
    int size = std::max(m_stage->textSize(), filling);
    const int least =
        m_mayWrap ? std::max(theme().leastStageSize, theme().bodySize) : theme().leastStageSize;
    setWordWrap(false);
    // The size is scaled in one go, since each size that is tried has to load its font.
    int needed = layOut(size);
    for (; needed > viewport()->width() && size > least; needed = layOut(size))
        size = std::max(size * viewport()->width() / needed, least);
    if (needed > viewport()->width() && m_mayWrap)
        wrap();
}

/// The columns share the width by their widest words, and the rows grow to hold the lines.
void StageTable::wrap()
{
    QHeaderView &header = *horizontalHeader();
    const int piece = fontMetrics().horizontalAdvance(QString(pieceLength, '0'));
    QList<int> wanted;
    QList<int> least;
    for (int column = 0; column < header.count(); ++column) {
        const int word = widestWord(column);
        least << std::max(std::min(word, piece) + 2 * theme().gap, header.sectionSizeHint(column));
        wanted << std::max(word + 4 * theme().gap, least.last());
    }
    // The longer rows may bring a scroll bar, which must not then cover a digit.
    const int leastTotal = std::reduce(least.begin(), least.end());
    const int spare = std::max(0, width() - verticalScrollBar()->sizeHint().width() - leastTotal);
    const int lacking = std::max(1, std::reduce(wanted.begin(), wanted.end()) - leastTotal);
    for (int column = 0; column < header.count(); ++column)
        header.resizeSection(column,
                             least[column] + (wanted[column] - least[column]) * spare / lacking);
    setWordWrap(true);
    for (int row = 0; row < model()->rowCount(); ++row)
        setRowHeight(row, sizeHintForRow(row) + theme().gap);
}

int StageTable::widestWord(int column) const
{
    int widest = 0;
    for (int row = 0; row < model()->rowCount(); ++row) {
        const QString word = model()->index(row, column).data().toString().section(' ', 0, 0);
        widest = std::max(widest, fontMetrics().horizontalAdvance(word));
    }
    return widest;
}

/// Each column gets what it needs, and an equal share of the rest.
int StageTable::layOut(int textSize)
{
    QHeaderView &header = *horizontalHeader();
    setFont(textFont(textSize));
    header.setFont(textFont(
        std::max({std::min(theme().smallSize, textSize), textSize * 4 / 5, theme().leastStageSize}),
        QFont::DemiBold));
    int rowHeight = std::max(2 * textSize, m_stage->textSize() * 3 / 2);
    if (m_fillsHeight)
        rowHeight = std::clamp(height() / (model()->rowCount() + 1), textSize * 5 / 4, rowHeight);
    verticalHeader()->setMinimumSectionSize(1);
    header.setFixedHeight(rowHeight);
    verticalHeader()->setDefaultSectionSize(rowHeight);

    QList<int> widths;
    int needed = 0;
    for (int column = 0; column < header.count(); ++column) {
        widths << std::max(sizeHintForColumn(column) + theme().gap / 2,
                           header.sectionSizeHint(column));
        needed += widths.last();
    }
    const int spare = viewport()->width() - needed;
    for (int column = 0; column < header.count(); ++column)
        header.resizeSection(column, widths[column] + std::max(0, spare / header.count()));
    return needed;
}

} // namespace gui
