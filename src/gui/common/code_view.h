#pragma once

#include <QWidget>

#include <optional>

namespace gui {

/// A short program listing, as large as fits, with line numbers and the running line lit.
class CodeView : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// `struckLine` is shown as switched off.
    void setListing(const QStringList &lines, std::optional<int> struckLine = {});
    /// With -1, no line is lit.
    void setRunningLine(int line);
    QString runningText() const { return m_lines.value(m_runningLine).trimmed(); }

protected:
    /// Returns where those characters of a line are drawn.
    QRectF rectOf(int line, int start, int length) const;
    /// Is called between the running line's light and the text.
    virtual void paintBehindText(QPainter & /*painter*/) const {}

    void paintEvent(QPaintEvent *event) override;

private:
    struct Grid
    {
        QFont font;
        QRectF firstRow;
        int gutter = 0;
    };

    Grid grid() const;

    QStringList m_lines;
    std::optional<int> m_struckLine;
    int m_runningLine = 0;
};

} // namespace gui
