#include "gui/classroom/wall_grid.h"

#include "gui/classroom/card_painter.h"
#include "gui/common/theme.h"

#include <QAbstractListModel>
#include <QPaintEvent>
#include <QScrollBar>

namespace gui {

class WallGrid::Model : public QAbstractListModel
{
public:
    using QAbstractListModel::QAbstractListModel;

    const QList<WallCard> &cards() const { return m_cards; }
    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_cards.size());
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const WallCard &card = m_cards[index.row()];
        return role == Qt::DisplayRole ? card.name + ", " + card.status : QVariant();
    }

    void setCards(const QList<WallCard> &cards)
    {
        if (cards.size() != m_cards.size()) {
            beginResetModel();
            m_cards = cards;
            return endResetModel();
        }
        const QList<WallCard> before = std::exchange(m_cards, cards);
        for (int row = 0; row < cards.size(); ++row) {
            if (before[row] != cards[row])
                emit dataChanged(index(row), index(row));
        }
    }

private:
    QList<WallCard> m_cards;
};

WallGrid::WallGrid(QWidget *parent) : CardList(parent), m_model(new Model(this))
{
    setModel(m_model);
    setSelectionMode(NoSelection);
    setPaint([this](QPainter &painter, const QRect &bounds, int row, bool isCurrent) {
        if (!m_exposed.intersects(bounds + (QMargins() + theme().gap / 2)))
            return;
        paintWallCard(painter, bounds, cards()[row],
                      isCurrent && hasFocus()
                          && window()->testAttribute(Qt::WA_KeyboardFocusChange));
    });
    for (const auto signal : {&QListView::clicked, &QListView::activated}) {
        connect(this, signal, this, [this](const QModelIndex &index) {
            if (const std::optional<Subject> subject = cards()[index.row()].subject)
                emit chosen(*subject);
        });
    }
}

void WallGrid::setCards(const QList<WallCard> &cards)
{
    m_model->setCards(cards);
    fitCards();
}

const QList<WallCard> &WallGrid::cards() const
{
    return m_model->cards();
}

/// QListView would lay out and repaint the whole wall, in case the card's size had changed.
void WallGrid::dataChanged(const QModelIndex &first, const QModelIndex &last,
                           const QList<int> &roles)
{
    // NOLINTNEXTLINE(bugprone-parent-virtual-call)
    QAbstractItemView::dataChanged(first, last, roles);
}

/// QListView paints every card between the changed ones, which on a busy wall is all of them.
void WallGrid::paintEvent(QPaintEvent *event)
{
    m_exposed = event->region();
    CardList::paintEvent(event);
}

void WallGrid::resizeEvent(QResizeEvent *event)
{
    CardList::resizeEvent(event);
    fitCards();
}

void WallGrid::fitCards()
{
    if (cards().isEmpty())
        return;
    const bool areRows = cards().first().share.has_value();
    const bool areBoards = std::holds_alternative<gobang::Game>(cards().first().picture);
    const qreal aspect = areRows ? 7 : areBoards ? 0.8 : 1.25;
    const QSize least = (areRows ? QSize(190, 44) : QSize(92, 80)) * std::min(theme().scale, 1.15);
    const QSize room(width() - verticalScrollBar()->sizeHint().width() - 2, height() - 2);
    // A few pupils do not get huge cards, which would shrink at every arrival.
    const int tallest = areRows ? room.height() / 5 : areBoards ? room.height() : room.height() / 2;

    const auto count = static_cast<int>(cards().size());
    QSize best;
    qreal bestSide = -1;
    for (int columns = 1; columns <= std::max(1, room.width() / least.width()); ++columns) {
        const QSize cell(room.width() / columns,
                         std::min(tallest, room.height() / ((count + columns - 1) / columns)));
        const qreal side = std::min<qreal>(cell.width() / aspect, cell.height());
        // Rows are as wide as can be, and tiles as narrow.
        if (areRows ? side > bestSide : side >= bestSide) {
            bestSide = side;
            best = {cell.width(), std::min(cell.height(), qRound(1.3 * side))};
        }
    }
    setLeastCardSize(best.expandedTo(least));
}

} // namespace gui
