#pragma once

#include "gui/kaprekar/trace_model.h"

#include <QCoreApplication>
#include <QPainter>

namespace gui {

void drawDigitCard(QPainter &painter, const QRectF &place, int digit);

/// Where the four rows of a subtraction's cards lie in an area. Long numbers wrap into bands, each
/// with all four rows.
class CardTable
{
    Q_DECLARE_TR_FUNCTIONS(gui::CardTable)

public:
    using Row = TraceModel::Beat;

    CardTable(QSizeF area, int columns);

    static QString labelOf(Row row);
    /// The distance between two cards.
    qreal pitch() const { return m_pitch; }
    bool hasLabels() const { return m_columns <= 12; }
    QRectF card(Row row, int column) const;

    /// Draws the tray, the empty places, the sign, the line and the rows' names.
    void drawFrame(QPainter &painter) const;
    /// Marks the digit that has lent one to that column.
    void drawLoanTo(QPainter &painter, int column) const;

private:
    int m_columns;
    QPointF m_origin;
    qreal m_pitch = 0;
    int m_perBand = 1;
};

} // namespace gui
