#include "gui/common/stage_table.h"

#include "gui/common/stage.h"
#include "gui/common/theme.h"

#include <QHeaderView>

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
    setModel(&model);
    connect(&stage, &Stage::resized, this, [this, &stage] {
        const int size = stage.textSize();
        setFont(textFont(size));
        horizontalHeader()->setFont(textFont(std::max<qreal>(theme().smallSize, size * 0.8)));
        horizontalHeader()->setFixedHeight(2 * size);
        verticalHeader()->setDefaultSectionSize(2 * size);
        fitColumns();
    });
    connect(&model, &QAbstractItemModel::modelReset, this, &StageTable::fitColumns);
    connect(&model, &QAbstractItemModel::headerDataChanged, this, &StageTable::fitColumns);
}

void StageTable::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

/// Each column gets what it needs and an equal share of the rest. What does not fit is scrolled
/// to, because a number cut short would be a wrong number.
void StageTable::fitColumns()
{
    QHeaderView &header = *horizontalHeader();
    QList<int> widths;
    int spare = viewport()->width();
    for (int column = 0; column < header.count(); ++column) {
        widths << std::max(sizeHintForColumn(column), header.sectionSizeHint(column));
        spare -= widths.last();
    }
    for (int column = 0; column < header.count(); ++column)
        header.resizeSection(column, widths[column] + std::max(0, spare / header.count()));
}

} // namespace gui
