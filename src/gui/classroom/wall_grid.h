#pragma once

#include "gui/classroom/wall_cards.h"
#include "gui/common/card_list.h"

namespace gui {

/// The wall's cards, as large as lets them all be seen. Only the cards that change are painted
/// again. It scrolls when they would be too small to read.
class WallGrid : public CardList
{
    Q_OBJECT

public:
    explicit WallGrid(QWidget *parent = nullptr);

    void setCards(const QList<WallCard> &cards);
    const QList<WallCard> &cards() const;

signals:
    void chosen(const gui::Subject &subject);

protected:
    void dataChanged(const QModelIndex &first, const QModelIndex &last,
                     const QList<int> &roles) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    class Model;

    void fitCards();

    Model *m_model;
    QRegion m_exposed;
};

} // namespace gui
