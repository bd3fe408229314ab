#pragma once

#include <QMap>
#include <QPolygonF>
#include <QWidget>

namespace gui {

/// Ink over whatever is presented. Each page and view keeps its own.
class PenLayer : public QWidget
{
    Q_OBJECT

public:
    explicit PenLayer(QWidget *parent);

    /// While the pen is down, nothing under it can be touched.
    void setDrawing(bool isDrawing);
    void turnTo(const QString &sheet);
    bool hasInk() const { return !m_sheets.value(m_sheet).isEmpty(); }
    void wipe();

signals:
    void inkChanged();

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    QMap<QString, QList<QPolygonF>> m_sheets;
    QString m_sheet;
    bool m_isInStroke = false;
};

} // namespace gui
