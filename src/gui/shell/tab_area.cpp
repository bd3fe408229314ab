#include "gui/shell/tab_area.h"

#include "gui/common/tab.h"
#include "gui/shell/header.h"

#include <QMenu>
#include <QShortcut>
#include <QStackedWidget>
#include <QTabBar>
#include <QVBoxLayout>

namespace gui {

TabArea::TabArea(QWidget *parent)
    : QWidget(parent), m_header(new Header(this)), m_pages(new QStackedWidget(this))
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_header);
    column->addWidget(m_pages, 1);
    connect(&m_header->tabBar(), &QTabBar::currentChanged, m_pages,
            &QStackedWidget::setCurrentIndex);
}

TabArea::~TabArea()
{
    // Tabs that are being deleted still signal.
    m_pages->disconnect(this);
}

void TabArea::add(Tab *tab, Glyph glyph)
{
    const int index = m_pages->addWidget(tab);
    m_glyphs << glyph;
    m_header->addTab(tab->switcher());
    connect(tab, &Tab::viewChanged, this, &TabArea::viewChanged);
    new QShortcut(QKeySequence(QString("Ctrl+%1").arg(index + 1)), this, this,
                  [this, index] { setCurrentIndex(index); });
}

void TabArea::addStrip(QWidget *strip)
{
    static_cast<QVBoxLayout *>(layout())->insertWidget(1, strip);
}

void TabArea::startFollowing()
{
    for (const auto &[keys, step] : {std::pair(QKeySequence::NextChild, 1),
                                     std::pair(QKeySequence::PreviousChild, count() - 1)})
        new QShortcut(keys, this, this,
                      [this, by = step] { setCurrentIndex((currentIndex() + by) % count()); });
    connect(m_pages, &QStackedWidget::currentChanged, this, &TabArea::followTab);
    followTab();
}

int TabArea::currentIndex() const
{
    return m_pages->currentIndex();
}

void TabArea::setCurrentIndex(int index)
{
    m_header->tabBar().setCurrentIndex(index);
}

Tab &TabArea::tabAt(int index) const
{
    return *static_cast<Tab *>(m_pages->widget(index));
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
    const int index = tabOf(setup.viewName());
    Tab &tab = tabAt(index);
    // The view is chosen first, so that the tab does not make the one that it showed before.
    tab.switchTo(setup.viewName());
    setCurrentIndex(index);
    return tab.open(setup);
}

QString TabArea::currentViewTitle() const
{
    const QTabBar &views = *tabAt(currentIndex()).switcher();
    return m_header->tabBar().tabText(currentIndex()) + " ▸ " + views.tabText(views.currentIndex());
}

void TabArea::listViews(QMenu &menu)
{
    for (int index = 0; index < count(); ++index) {
        QMenu *views = menu.addMenu(iconOf(index), m_header->tabBar().tabText(index));
        QTabBar *switcher = tabAt(index).switcher();
        for (int view = 0; view < switcher->count(); ++view) {
            if (!switcher->isTabVisible(view))
                continue;
            views->addAction(switcher->tabText(view), this, [this, index, switcher, view] {
                switcher->setCurrentIndex(view);
                setCurrentIndex(index);
            });
        }
    }
}

void TabArea::followTab()
{
    if (!m_header->tabBar().hasFocus())
        currentView().takeFocus();
    emit tabChanged();
    emit viewChanged();
}

} // namespace gui
