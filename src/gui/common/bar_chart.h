#pragma once

#include "gui/common/motion.h"

#include <QWidget>

#include <optional>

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
        bool isSecret = false; ///< It is shown as a question mark, and its value must be 0.
    };

    explicit BarChart(QWidget *parent = nullptr);

    void setBars(QList<Bar> bars, const QString &axisTitle);
    /// Fixes the scale, so that bars can be seen to grow. A bar of more runs out at the top.
    void setCeiling(double value) { m_ceiling = value; }
    const QList<Bar> &bars() const { return m_bars; }

    /// The whole column of a bar, which is what takes a click.
    QRectF columnRect(int index) const;

    /// The bar at its full height, which may reach beyond the top.
    QRectF barRect(int index) const { return barRect(rect(), index, m_bars[index].value); }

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
    QRectF barRect(const QRectF &area, int index, double value) const;
    double tallest() const;
    void paint(QPainter &painter, const QRectF &area, int marked) const;
    void paintBar(QPainter &painter, const QRectF &area, int index, bool valuesFit) const;

    QList<Bar> m_bars;
    QString m_axisTitle;
    int m_cursor = 0;
    std::optional<double> m_ceiling;
    QList<double> m_grownFrom;
    Motion m_growth{this, QEasingCurve::InOutSine};
};

} // namespace gui
