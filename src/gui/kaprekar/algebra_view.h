#pragma once

#include "gui/kaprekar/why_model.h"

#include <QWidget>

namespace gui {

/// Why one step from three digits leaves a multiple of 99: in letters, and with the class's number.
class AlgebraView : public QWidget
{
    Q_OBJECT

public:
    static constexpr int lastLine = WhyModel::lastAlgebraLine;

    using QWidget::QWidget;

    /// Shows the lines from 0 to `last`.
    void setNumber(const kaprekar::Number &number, int last);
    QString caption() const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    /// Each has a name, a formula, and that formula for the number.
    using Lines = std::array<std::array<QString, 3>, lastLine>;

    Lines allLines() const;
    void paintMultiples(QPainter &painter, const QRectF &area, int own) const;

    kaprekar::Step m_step;
    int m_last = 0;
};

} // namespace gui
