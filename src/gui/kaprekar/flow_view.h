#pragma once

#include "gui/common/motion.h"
#include "kaprekar/flow.h"

#include <QWidget>

namespace gui {

/// The numbers that one step can leave, on their orbits around the black hole that they fall into.
class FlowView : public QWidget
{
    Q_OBJECT

public:
    explicit FlowView(QWidget *parent = nullptr);

    /// Shows the graph for numbers of that width, with the way `lit` marked.
    void setFlow(int width, std::vector<kaprekar::Number> lit);
    /// Shows the paths of just these numbers, as far as that many steps.
    void setPaths(const std::vector<kaprekar::Number> &starts, int steps);

    const std::vector<kaprekar::FlowNode> &nodes() const { return m_nodes; }
    /// Where each of nodes() is drawn.
    std::vector<QRectF> places() const;

signals:
    void chosen(const kaprekar::Number &number);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    bool isLit(const kaprekar::FlowNode &node) const;
    QPainterPath edgeFrom(std::size_t index, const std::vector<QRectF> &boxes) const;
    void paintPaths(QPainter &painter, const std::vector<QRectF> &boxes) const;
    void paintUnlit(QPainter &painter, const std::vector<QRectF> &boxes) const;

    std::vector<kaprekar::FlowNode> m_nodes;
    std::vector<kaprekar::Number> m_lit;
    /// For paths, this is how many steps each node is from the nearest start.
    std::vector<int> m_distances;
    int m_stepsShown = 0;
    Motion m_fall{this, QEasingCurve::InQuad};
};

} // namespace gui
