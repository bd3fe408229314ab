#pragma once

#include "gui/hanoi/listing.h"

#include <QWidget>

namespace gui {

/// The calls under way, piled up with the running one on top. Each argument stands over its name.
class CallStackView : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// `capacity` is the deepest that the stack will get, which keeps the frames' size steady.
    void setStack(const Listing &listing, std::vector<hanoi::Frame> stack, int capacity,
                  bool overflows = false);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Listing m_listing;
    std::vector<hanoi::Frame> m_stack;
    int m_capacity = 1;
    bool m_overflows = false;
};

} // namespace gui
