#pragma once

#include "kaprekar/flow.h"

#include <QWidget>

namespace gui {

/// The numbers that one step can leave, falling from left to right into their black hole.
class FlowView : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Shows the graph for numbers of that width, with `lit` marked.
    void setFlow(int width, std::vector<kaprekar::Number> lit);
    const std::vector<kaprekar::FlowNode> &nodes() const { return m_nodes; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::vector<QRectF> boxes() const;
    bool isLit(const kaprekar::FlowNode &node) const;
    void paintNode(QPainter &painter, const QRectF &box, const kaprekar::FlowNode &node) const;

    std::vector<kaprekar::FlowNode> m_nodes;
    std::vector<kaprekar::Number> m_lit;
};

} // namespace gui
