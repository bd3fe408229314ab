#pragma once

#include "gui/worksheets/worksheet.h"
#include "kaprekar/exercises.h"

namespace gui {

class BlackHoleSheet : public Worksheet
{
public:
    BlackHoleSheet(const lessons::WorksheetSetup &setup, support::Language language);

    int exerciseCount() const override { return static_cast<int>(m_exercises.size()); }
    QSizeF exerciseSize(int index) const override;

protected:
    QString title() const override;
    QString instructions() const override;
    QString task(int index) const override;
    void paintBody(QPainter &painter, const QRectF &body, int index, bool isKey) const override;

private:
    std::vector<kaprekar::Exercise> m_exercises;
    /// Every path gets as many lines as the longest, so that they give no length away.
    int m_lines = 1;
};

} // namespace gui
