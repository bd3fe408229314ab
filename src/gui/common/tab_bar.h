#pragma once

#include "gui/common/theme.h"

#include <QStyle>
#include <QTabBar>

namespace gui {

/// A tab bar that is never scrolled or elided. Where room is short, its tabs move closer.
class TabBar : public QTabBar
{
public:
    TabBar(const char *role, QWidget *parent) : QTabBar(parent)
    {
        setProperty("role", role);
        // Otherwise its first tab would be measured in a font that it never shows.
        ensurePolished();
        setExpanding(false);
        setElideMode(Qt::ElideNone);
        setUsesScrollButtons(false);
    }

protected:
    QSize minimumTabSizeHint(int index) const override
    {
        const int padding = style()->pixelMetric(QStyle::PM_TabBarTabHSpace, nullptr, this);
        return tabSizeHint(index) - QSize(padding - theme().scaled(14), 0);
    }
};

} // namespace gui
