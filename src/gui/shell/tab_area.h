#pragma once

#include "gui/common/icons.h"

#include <QWidget>

class QMenu;
class QStackedWidget;

namespace gui {

class Header;
class Tab;
class View;
class ViewSetup;

/// The tabs, under the header that chooses among them and their views.
class TabArea : public QWidget
{
    Q_OBJECT

public:
    explicit TabArea(QWidget *parent = nullptr);
    ~TabArea() override;

    void add(Tab *tab, Glyph glyph);
    /// The strip goes between the header and the tabs.
    void addStrip(QWidget *strip);
    /// From now on it makes the view on show, gives it the focus, and signals each change.
    void startFollowing();

    Header &header() const { return *m_header; }
    int count() const { return static_cast<int>(m_glyphs.size()); }
    int currentIndex() const;
    void setCurrentIndex(int index);
    Tab &tabAt(int index) const;
    QIcon iconOf(int index) const { return icon(m_glyphs[index], &Theme::accent); }

    View &currentView() const;
    /// The tab and the view in the user's language, as in "Hanoi ▸ Watch".
    QString currentViewTitle() const;

    QStringList viewNames() const;
    /// These require a view that some tab has.
    int tabOf(const QString &viewName) const;
    View &open(const ViewSetup &setup);

    /// Adds a submenu for each tab.
    void listViews(QMenu &menu);

signals:
    void tabChanged();
    void viewChanged();

private:
    void followTab();

    Header *m_header;
    QStackedWidget *m_pages;
    QList<Glyph> m_glyphs;
};

} // namespace gui
