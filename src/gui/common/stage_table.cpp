#include "gui/common/stage_table.h"

#include "gui/common/stage.h"
#include "gui/common/theme.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace gui {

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
    connect(&model, &QAbstractItemModel::headerDataChanged, this, &StageTable::fit);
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

/// What does not fit even in small type is scrolled to: a number cut short would be a wrong number.
void StageTable::fit()
{
    if (!m_stage || !isVisible() || m_isFitting)
        return;
    const QScopedValueRollback fitting(m_isFitting, true);
    const int filling = m_fillsHeight ? height() / (2 * model()->rowCount() + 2) : 0;
    int size = std::max(m_stage->textSize(), filling);
    // The size is scaled in one go, since each size that is tried has to load its font.
    for (int needed = layOut(size); needed > viewport()->width() && size > theme().leastStageSize;
         needed = layOut(size))
        size = std::max(size * viewport()->width() / needed, theme().leastStageSize);
}

/// Each column gets what it needs, and an equal share of the rest.
int StageTable::layOut(int textSize)
{
    QHeaderView &header = *horizontalHeader();
    setFont(textFont(textSize));
    header.setFont(textFont(std::max(
        {std::min(theme().smallSize, textSize), textSize * 4 / 5, theme().leastStageSize})));
    const int rowHeight = std::max(2 * textSize, m_stage->textSize() * 3 / 2);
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
