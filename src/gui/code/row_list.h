#pragma once

#include <QWidget>

namespace gui {

/// A titled box of short rows, as large as fits: a call stack, or variables and their values.
class RowList : public QWidget
{
    Q_OBJECT

public:
    struct Row
    {
        QString text;
        /// It stands at the right.
        QString value{};
        bool isLit = false;
    };

    /// A pile grows up from the bottom and keeps its top in sight, as a stack does.
    enum class Growth : std::uint8_t { Down, Pile };

    using QWidget::QWidget;

    /// The title is the widget's accessible name.
    void setRows(const QList<Row> &rows, Growth growth, int textSize);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QList<Row> m_rows;
    Growth m_growth = Growth::Down;
    int m_textSize = 1;
};

} // namespace gui
