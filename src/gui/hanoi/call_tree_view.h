#pragma once

#include "hanoi/recursion.h"

#include <QWidget>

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
        bool isFolded = false;
    };

    explicit CallTreeView(QWidget *parent = nullptr);

    void setPlace(std::vector<hanoi::Frame> stack, hanoi::Step step, bool hidesComingCalls);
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
    hanoi::Step m_step = 0;
    bool m_hidesComingCalls = false;
};

} // namespace gui
