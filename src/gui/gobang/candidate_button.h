#pragma once

#include <QPushButton>

namespace gui {

/// One of the analysis's moves: its verdict, and under it the line that is expected.
class CandidateButton : public QPushButton
{
    Q_OBJECT

public:
    explicit CandidateButton(QWidget *parent = nullptr);

    /// A line that is not shown whole is cut short to one row.
    void setLine(const QString &line, bool showsWhole);

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_line;
    bool m_showsWhole = false;
};

} // namespace gui
