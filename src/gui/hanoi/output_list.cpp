#include "gui/hanoi/output_list.h"

#include "gui/common/icons.h"
#include "gui/common/painting.h"
#include "gui/hanoi/output_lines.h"

#include <QAbstractItemDelegate>
#include <QHeaderView>

namespace gui {
namespace {

class LineDelegate : public QAbstractItemDelegate
{
public:
    using QAbstractItemDelegate::QAbstractItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override { return {}; }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const int kind = index.data(Qt::UserRole).toInt();
        const int digit = option.fontMetrics.horizontalAdvance('0');
        QRectF number = option.rect;
        number.setWidth(digit
                        * static_cast<int>(QString::number(index.model()->rowCount()).size() + 1));
        painter->fillRect(number, theme().window);
        QRectF line = inset(option.rect, 1).adjusted(number.width() + 2, 0, 0, 0);
        if (kind == OutputLines::Present)
            drawRounded(*painter, line, theme().highlight, QPen(theme().highlightEdge, 2), 5);
        if (kind == OutputLines::Illegal) {
            drawRounded(*painter, line, theme().dangerSoft, QPen(theme().danger, 2), 5);
            line.setRight(line.right() - line.height());
            icon(Glyph::Close, &Theme::danger)
                .paint(painter,
                       inset({line.topRight(), QSizeF(line.height(), line.height())}, 3).toRect());
        }
        drawLabel(*painter, number, QString::number(index.row() + 1), option.font,
                  theme().mutedText);
        QFont font = option.font;
        font.setItalic(kind == OutputLines::PassedOver);
        drawName(*painter, line.adjusted(digit, 0, 0, 0), index.data().toString(), font,
                 font.italic() ? theme().mutedText : theme().text);
    }
};

} // namespace

OutputList::OutputList(QWidget *parent) : QTableView(parent)
{
    setItemDelegate(new LineDelegate(this));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setVerticalScrollMode(ScrollPerItem);
    horizontalHeader()->hide();
    horizontalHeader()->setStretchLastSection(true);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
}

void OutputList::setTextSize(int size)
{
    setFont(codeFont(size));
    verticalHeader()->setDefaultSectionSize(size * 7 / 4);
}

} // namespace gui
