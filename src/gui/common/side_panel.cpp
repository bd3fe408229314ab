#include "gui/common/side_panel.h"

#include "gui/common/theme.h"

#include <QScrollBar>

namespace gui {

SidePanel::SidePanel(QWidget *parent) : QScrollArea(parent)
{
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    policy.setHorizontalStretch(22);
    setSizePolicy(policy);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, &QWidget::updateGeometry);
}

QSize SidePanel::sizeHint() const
{
    const QScrollBar &bar = *verticalScrollBar();
    return {theme().panelWidth + (bar.maximum() > 0 ? bar.sizeHint().width() : 0), 0};
}

} // namespace gui
