#pragma once

#include "hanoi/recursion.h"

#include <QWidget>

namespace gui {

/// The calls under way, piled up with the running one on top.
class CallStackView : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// `capacity` is the deepest that the stack will get, which keeps the frames' size steady.
    void setStack(std::vector<hanoi::Frame> stack, int capacity);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::vector<hanoi::Frame> m_stack;
    int m_capacity = 1;
};

} // namespace gui
