#include "gui/shell/tab_area.h"

#include "gui/common/tab.h"

#include <QHBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QShortcut>
#include <QStackedWidget>
#include <QTabBar>

namespace gui {

TabArea::TabArea(QWidget *parent)
    : QTabWidget(parent),
      m_switchers(new QStackedWidget),
      m_present(new QPushButton(icon(Glyph::Present, &Theme::accent), {}))
{
    tabBar()->setProperty("role", "tabs");

    auto *left = new QWidget;
    (new QHBoxLayout(left))->setContentsMargins(theme().gap - 2, 0, 0, 0);
    setCornerWidget(left, Qt::TopLeftCorner);

    auto *right = new QWidget;
    auto *row = new QHBoxLayout(right);
    row->setContentsMargins(0, 0, theme().gap, 0);
    row->addWidget(m_switchers);
    row->addWidget(m_present, 0, Qt::AlignBottom);
    setCornerWidget(right, Qt::TopRightCorner);
}

TabArea::~TabArea()
{
    // Tabs that are being deleted still signal.
    disconnect(this, &QTabWidget::currentChanged, nullptr, nullptr);
}

void TabArea::add(Tab *tab, Glyph glyph)
{
    const int index = addTab(tab, icon(glyph, &Theme::accent), {});
    tabBar()->setExpanding(false);
    auto *corner = new QWidget;
    auto *row = new QHBoxLayout(corner);
    row->setContentsMargins({});
    row->addWidget(tab->switcher(), 0, Qt::AlignRight);
    tab->switcher()->show();
    m_switchers->addWidget(corner);
    connect(tab, &Tab::viewChanged, this, &TabArea::viewChanged);
    new QShortcut(QKeySequence(QString("Ctrl+%1").arg(index + 1)), this, this,
                  [this, index] { setCurrentIndex(index); });
}

void TabArea::startFollowing()
{
    connect(this, &QTabWidget::currentChanged, this, &TabArea::followTab);
    followTab();
}

Tab &TabArea::tabAt(int index) const
{
    return *static_cast<Tab *>(widget(index));
}

View &TabArea::currentView() const
{
    return tabAt(currentIndex()).currentView();
}

QStringList TabArea::viewNames() const
{
    QStringList names;
    for (int index = 0; index < count(); ++index)
        names << tabAt(index).viewNames();
    return names;
}

int TabArea::tabOf(const QString &viewName) const
{
    for (int index = 0; index < count(); ++index) {
        if (tabAt(index).viewNames().contains(viewName))
            return index;
    }
    qFatal("No tab has the view %s", qPrintable(viewName));
}

View &TabArea::open(const ViewSetup &setup)
{
    Tab &tab = tabAt(tabOf(setup.viewName()));
    // The view is chosen first, so that the tab does not make the one that it showed before.
    tab.switchTo(setup.viewName());
    setCurrentWidget(&tab);
    return tab.open(setup);
}

QString TabArea::currentViewTitle() const
{
    const QTabBar &views = *tabAt(currentIndex()).switcher();
    return tabText(currentIndex()) + " ▸ " + views.tabText(views.currentIndex());
}

QList<QWidget *> TabArea::chrome() const
{
    return {tabBar(), cornerWidget(Qt::TopLeftCorner), cornerWidget(Qt::TopRightCorner)};
}

void TabArea::listViews(QMenu &menu)
{
    for (int index = 0; index < count(); ++index) {
        QMenu *views = menu.addMenu(tabIcon(index), tabText(index));
        QTabBar *switcher = tabAt(index).switcher();
        for (int view = 0; view < switcher->count(); ++view) {
            views->addAction(switcher->tabText(view), this, [this, index, switcher, view] {
                switcher->setCurrentIndex(view);
                setCurrentIndex(index);
            });
        }
    }
}

void TabArea::followTab()
{
    m_switchers->setCurrentIndex(currentIndex());
    if (!tabBar()->hasFocus())
        currentView().setFocus();
    emit viewChanged();
}

} // namespace gui
