#pragma once

#include <QWidget>

namespace gui {

/// Upright bars on a linear scale, which can be chosen by pointer or keys.
class BarChart : public QWidget
{
    Q_OBJECT

public:
    struct Bar
    {
        QString name;
        double value = 0;
        QString valueText;
        bool isSecret = false; ///< Shown as a question mark.
    };

    explicit BarChart(QWidget *parent = nullptr);

    void setBars(QList<Bar> bars, const QString &axisTitle);
    const QList<Bar> &bars() const { return m_bars; }

    /// The whole column of a bar, which is what takes a click.
    QRectF columnRect(int index) const;

    /// The chart on its own, with a heading, for a picture file.
    QImage toImage(const QString &heading) const;

signals:
    void chosen(int index);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QRectF columnRect(const QRectF &area, int index) const;
    void paint(QPainter &painter, const QRectF &area, int marked) const;

    QList<Bar> m_bars;
    QString m_axisTitle;
    int m_cursor = 0;
};

} // namespace gui
