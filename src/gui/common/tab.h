#pragma once

#include "gui/common/view.h"

class QStackedLayout;
class QTabBar;

namespace gui {

/// One of the window's tabs: its views, and the switcher between them.
class Tab : public View
{
    Q_OBJECT

public:
    explicit Tab(QWidget *parent = nullptr);

    /// The window shows this beside its own tabs, and so becomes its owner.
    QTabBar *switcher() const { return m_switcher; }

    bool hasDocument() const override { return currentView().hasDocument(); }
    void save() override { currentView().save(); }
    void copy() override { currentView().copy(); }

protected:
    void addView(View *view);
    void showView(View *view);
    void setViewNames(const QStringList &names);

    View &currentView() const;

private:
    QStackedLayout *m_views;
    QTabBar *m_switcher;
};

} // namespace gui
