#pragma once

#include "hanoi/recursion.h"

#include <QWidget>

#include <functional>

namespace gui {

/// The recursion tree. One too large to read is folded: only the calls under way are opened, and
/// only the levels around the present call are shown.
class CallTreeView : public QWidget
{
    Q_OBJECT

public:
    struct Node
    {
        hanoi::Call call;
        QRectF rect;
        std::optional<QPointF> parent;
        int level = 0;
        bool isFolded = false;
    };

    /// The calls that a function makes, which need not be the right ones.
    struct Shape
    {
        int height = 1;
        std::function<std::vector<hanoi::Call>(const hanoi::Call &)> childrenOf;
        /// The call that starts at this step is marked as wrong.
        std::optional<hanoi::Step> wrongCall{};
    };

    explicit CallTreeView(QWidget *parent = nullptr);

    /// The first shows the right function's tree.
    void setPlace(std::vector<hanoi::Frame> stack, hanoi::Step step, bool hidesComingCalls);
    void setPlace(std::vector<hanoi::Frame> stack, hanoi::Step step, Shape shape);
    std::vector<Node> nodes() const;

signals:
    void sought(quint64 step);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    qreal textSize() const;
    void paintNode(QPainter &painter, const Node &node) const;

    std::vector<hanoi::Frame> m_stack;
    Shape m_shape;
    hanoi::Step m_step = 0;
    bool m_hidesComingCalls = false;
};

} // namespace gui
