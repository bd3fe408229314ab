#pragma once

#include "gui/common/icons.h"

#include <QTabWidget>

class QMenu;
class QPushButton;
class QStackedWidget;

namespace gui {

class Tab;
class View;
class ViewSetup;

/// The tabs, with the open one's switcher and a button to present on the same row.
class TabArea : public QTabWidget
{
    Q_OBJECT

public:
    explicit TabArea(QWidget *parent = nullptr);
    ~TabArea() override;

    void add(Tab *tab, Glyph glyph);
    /// From now on it makes the view on show, gives it the focus, and signals each change.
    void startFollowing();

    Tab &tabAt(int index) const;
    View &currentView() const;
    /// The tab and the view in the user's language, as in "Hanoi ▸ Watch".
    QString currentViewTitle() const;

    QStringList viewNames() const;
    /// These require a view that some tab has.
    int tabOf(const QString &viewName) const;
    View &open(const ViewSetup &setup);

    QPushButton &presentButton() const { return *m_present; }
    /// The widgets around the views, which a presentation hides.
    QList<QWidget *> chrome() const;
    /// Adds a submenu for each tab.
    void listViews(QMenu &menu);

signals:
    void viewChanged();

private:
    void followTab();

    QStackedWidget *m_switchers;
    QPushButton *m_present;
};

} // namespace gui
