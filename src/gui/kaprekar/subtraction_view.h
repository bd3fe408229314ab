#pragma once

#include "gui/common/motion.h"
#include "gui/kaprekar/card_table.h"

#include <QWidget>

namespace gui {

/// One step with digit cards: they slide into falling and rising order, and are subtracted in
/// columns, with a dot over each digit that lends.
class SubtractionView : public QWidget
{
    Q_OBJECT

public:
    /// The rows of cards, in the order in which they appear.
    using Row = TraceModel::Beat;

    explicit SubtractionView(QWidget *parent = nullptr);

    /// Shows the rows down to `last`, which takes that long to arrive.
    void setStep(const kaprekar::Number &number, Row last, std::chrono::milliseconds duration);

    /// What is worked out in a column after lending and borrowing, as in "12−5".
    QString workingOf(int column) const;

signals:
    void tapped();

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    void paintSorted(QPainter &painter, const CardTable &grid, Row row) const;
    void paintDifference(QPainter &painter, const CardTable &grid) const;

    kaprekar::Number m_number;
    kaprekar::Step m_step;
    Row m_last = Row::Number;
    Motion m_arrival{this};
};

} // namespace gui
