#pragma once

#include "gui/kaprekar/card_table.h"
#include "gui/kaprekar/hand_model.h"

#include <QMap>
#include <QWidget>

namespace gui {

/// The cards of a step that is worked by hand. A card is tapped or dragged from the tray, the
/// difference comes from a pad of digits beside it, and any digit can be typed.
class HandCards : public QWidget
{
    Q_OBJECT

public:
    struct Offer
    {
        kaprekar::Digit digit = 0;
        QRectF place;
    };

    explicit HandCards(QWidget *parent = nullptr);

    void attach(HandModel &model);
    /// Says what to do next, or what the slip was.
    QString caption() const;
    /// The cards that can be picked now.
    QList<Offer> offers() const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    using Row = CardTable::Row;

    CardTable table() const;
    QRectF side() const;
    QList<Offer> pad() const;
    QString slip(HandModel::Place place, kaprekar::Digit digit) const;
    void paintRows(QPainter &painter) const;
    void paintSide(QPainter &painter) const;

    HandModel *m_model = nullptr;
    std::optional<Offer> m_inHand;
    /// For each column, this is where its card lay on the tray.
    QMap<int, QRectF> m_picked;
    QPointF m_pressedAt;
    QPointF m_dragged;
};

} // namespace gui
