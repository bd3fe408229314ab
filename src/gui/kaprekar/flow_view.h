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
    void paintUnlit(QPainter &painter, const std::vector<QRectF> &boxes) const;

    std::vector<kaprekar::FlowNode> m_nodes;
    std::vector<kaprekar::Number> m_lit;
    Motion m_fall{this, QEasingCurve::InQuad};
};

} // namespace gui
