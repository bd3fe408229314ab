#include "gui/common/card_list.h"

#include "gui/common/theme.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace gui {
namespace {

class CardDelegate : public QStyledItemDelegate
{
public:
    CardDelegate(CardList &list, CardList::Paint paint)
        : QStyledItemDelegate(&list), m_list(list), m_paint(std::move(paint))
    {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        painter->save();
        m_paint(*painter, option.rect - (QMargins() + theme().gap / 2), index.row(),
                index == m_list.currentIndex());
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        return m_list.gridSize();
    }

private:
    const CardList &m_list;
    CardList::Paint m_paint;
};

} // namespace

CardList::CardList(QWidget *parent) : QListView(parent)
{
    setFrameShape(NoFrame);
    setFlow(LeftToRight);
    setWrapping(true);
    setUniformItemSizes(true);
    setEditTriggers(NoEditTriggers);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
}

void CardList::setPaint(Paint paint)
{
    setItemDelegate(new CardDelegate(*this, std::move(paint)));
}

void CardList::setLeastCardSize(QSize size)
{
    m_leastSize = size;
    fit();
}

void CardList::resizeEvent(QResizeEvent *event)
{
    QListView::resizeEvent(event);
    fit();
}

/// The scroll bar's room is always kept free, or its arrival would move the cards.
void CardList::fit()
{
    const int room = width() - verticalScrollBar()->sizeHint().width() - 2;
    const QSize size(room / std::max(1, room / m_leastSize.width()), m_leastSize.height());
    if (size != gridSize())
        setGridSize(size);
    verticalScrollBar()->setSingleStep(size.height() / 4);
}

} // namespace gui
