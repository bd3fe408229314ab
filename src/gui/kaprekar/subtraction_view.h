#pragma once

#include "gui/kaprekar/trace_model.h"

#include <QPropertyAnimation>
#include <QWidget>

namespace gui {

/// One step with digit cards: they slide into falling and rising order, and are subtracted in
/// columns.
class SubtractionView : public QWidget
{
    Q_OBJECT
    Q_PROPERTY(qreal progress READ progress WRITE setProgress)

public:
    /// The rows of cards, in the order in which they appear.
    using Row = TraceModel::Beat;

    explicit SubtractionView(QWidget *parent = nullptr);

    /// Shows the rows down to `last`, which takes that long to arrive.
    void setStep(const kaprekar::Number &number, Row last, std::chrono::milliseconds duration);

    qreal progress() const { return m_progress; }
    void setProgress(qreal progress);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    /// Long numbers wrap into bands, each with all four rows.
    struct Grid
    {
        QPointF origin;
        qreal pitch = 0;
        int perBand = 1;
        bool hasLabels = false;

        QRectF card(Row row, int column) const;
    };

    static QString labelOf(Row row);
    Grid grid() const;
    void paintFrame(QPainter &painter, const Grid &grid) const;
    void paintSorted(QPainter &painter, const Grid &grid, Row row) const;
    void paintDifference(QPainter &painter, const Grid &grid) const;
    void paintBorrow(QPainter &painter, const Grid &grid, int column, bool hasBorrowed) const;

    kaprekar::Number m_number;
    kaprekar::Step m_step;
    Row m_last = Row::Number;
    qreal m_progress = 1;
    QPropertyAnimation m_animation;
};

} // namespace gui
