#pragma once

#include "classroom/classroom.h"
#include "gui/common/text_table_model.h"

namespace gui {

/// A class's results for a spreadsheet: a row for each pupil, and columns for each activity.
class ResultsTable : public TextTableModel
{
    Q_OBJECT

public:
    explicit ResultsTable(const classroom::Classroom &classroom);

protected:
    QStringList headers() const override { return m_headers; }
    int size() const override { return static_cast<int>(m_rows.size()); }
    QVariant value(int row, int column) const override { return m_rows[row][column]; }

private:
    QStringList m_headers;
    QList<QVariantList> m_rows;
};

} // namespace gui
