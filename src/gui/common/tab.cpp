#include "gui/common/tab.h"

#include "gui/common/tab_bar.h"

#include <QEvent>
#include <QShortcut>
#include <QStackedLayout>
#include <QVBoxLayout>

namespace gui {

Tab::Tab(QWidget *parent)
    : QWidget(parent),
      m_column(new QVBoxLayout(this)),
      m_stack(new QStackedLayout),
      m_switcher(new TabBar("switcher", this))
{
    m_column->setContentsMargins({});
    m_column->setSpacing(0);
    m_column->addLayout(m_stack, 1);
    m_switcher->setObjectName("switcher");
    m_switcher->hide();
    connect(m_switcher, &QTabBar::currentChanged, this, [this] {
        if (!isVisible())
            return;
        followSwitcher();
        if (!m_switcher->hasFocus())
            currentView().takeFocus();
        emit viewChanged();
    });
}

View &Tab::currentView()
{
    followSwitcher();
    return madeView(m_switcher->currentIndex());
}

QStringList Tab::viewNames() const
{
    QStringList names;
    for (const Page &page : m_pages)
        names << page.name;
    return names;
}

QString Tab::currentViewName() const
{
    return m_pages[m_switcher->currentIndex()].name;
}

void Tab::switchTo(const QString &name)
{
    m_switcher->setCurrentIndex(indexOf(name));
}

View &Tab::open(const ViewSetup &setup)
{
    switchTo(setup.viewName());
    View &opened = currentView();
    m_pages[m_switcher->currentIndex()].open(opened, setup);
    return opened;
}

void Tab::setListed(const QString &name, bool isListed)
{
    m_switcher->setTabVisible(indexOf(name), isListed);
    m_switcher->updateGeometry();
}

bool Tab::mayQuit(const std::function<void()> &quit)
{
    const auto unsafe = std::ranges::find_if(
        m_pages, [&quit](const Page &page) { return page.view && !page.view->mayQuit(quit); });
    if (unsafe != m_pages.end())
        switchTo(unsafe->name);
    return unsafe == m_pages.end();
}

void Tab::addAboveViews(QWidget *strip)
{
    m_column->insertWidget(m_column->count() - 1, strip);
}

void Tab::deleteViews()
{
    for (Page &page : m_pages)
        delete std::exchange(page.view, nullptr);
}

void Tab::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    QWidget::changeEvent(event);
}

void Tab::showEvent(QShowEvent *)
{
    followSwitcher();
}

void Tab::addPage(std::optional<int> digit, Page page)
{
    m_pages.push_back(std::move(page));
    const int index = m_switcher->addTab({});
    new QShortcut(QKeySequence(QString("Alt+%1").arg(digit.value_or(index + 1))), this, this,
                  [this, index] {
                      if (m_switcher->isTabVisible(index))
                          m_switcher->setCurrentIndex(index);
                  });
    retranslate();
}

void Tab::retranslate()
{
    m_switcher->setAccessibleName(tr("Views"));
    for (int index = 0; const Page &page : m_pages)
        m_switcher->setTabText(index++, page.title());
}

int Tab::indexOf(const QString &name) const
{
    const auto index = static_cast<int>(viewNames().indexOf(name));
    Q_ASSERT(index >= 0);
    return index;
}

View &Tab::madeView(int index)
{
    Page &page = m_pages[index];
    if (!page.view) {
        page.view = page.make();
        page.view->setParent(this);
        page.view->hide();
    }
    return *page.view;
}

/// A view joins the stack only now: the first one in it would be shown at once.
void Tab::followSwitcher()
{
    View &chosen = madeView(m_switcher->currentIndex());
    if (m_stack->indexOf(&chosen) < 0)
        m_stack->addWidget(&chosen);
    m_stack->setCurrentWidget(&chosen);
}

} // namespace gui
