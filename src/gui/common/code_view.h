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
    void setRunningLine(int line);
    QString runningText() const { return m_lines.value(m_runningLine).trimmed(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QStringList m_lines;
    std::optional<int> m_struckLine;
    int m_runningLine = 0;
};

} // namespace gui
