#pragma once

#include "gui/worksheets/worksheet.h"
#include "hanoi/solution.h"

namespace gui {

/// Towers to draw, and the table to fill. The seed chooses the pegs and the heights.
class HanoiSheet : public Worksheet
{
public:
    HanoiSheet(const lessons::WorksheetSetup &setup, support::Language language);

    int exerciseCount() const override { return 3; }
    QSizeF exerciseSize(int index) const override;

protected:
    QString title() const override;
    QString instructions() const override;
    QString task(int index) const override;
    void paintBody(QPainter &painter, const QRectF &body, int index, bool isKey) const override;

private:
    void paintMoves(QPainter &painter, const QRectF &body, bool isKey) const;
    void paintStages(QPainter &painter, const QRectF &body, bool isKey) const;
    void paintTable(QPainter &painter, const QRectF &body, bool isKey) const;

    hanoi::Solution m_small;
    hanoi::Solution m_tall;
};

} // namespace gui
