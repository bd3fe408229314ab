#include "gui/common/tab.h"

#include <QEvent>
#include <QShortcut>
#include <QStackedLayout>
#include <QTabBar>
#include <QVBoxLayout>

namespace gui {

Tab::Tab(QWidget *parent)
    : QWidget(parent),
      m_column(new QVBoxLayout(this)),
      m_stack(new QStackedLayout),
      m_switcher(new QTabBar(this))
{
    m_column->setContentsMargins({});
    m_column->setSpacing(0);
    m_column->addLayout(m_stack, 1);
    m_switcher->setObjectName("switcher");
    m_switcher->setProperty("role", "switcher");
    m_switcher->setExpanding(false);
    m_switcher->setUsesScrollButtons(false);
    m_switcher->hide();
    connect(m_switcher, &QTabBar::currentChanged, this, [this] {
        if (!isVisible())
            return;
        followSwitcher();
        if (!m_switcher->hasFocus())
            setFocus();
        emit viewChanged();
    });
}

View &Tab::currentView()
{
    followSwitcher();
    return madeView(m_switcher->currentIndex());
}

void Tab::addView(std::function<View *()> make)
{
    m_pages.push_back({std::move(make)});
    const int index = m_switcher->addTab({});
    new QShortcut(QKeySequence(QString("Alt+%1").arg(index + 1)), this, this,
                  [this, index] { switchTo(index); });
}

void Tab::addAboveViews(QWidget *strip)
{
    m_column->insertWidget(m_column->count() - 1, strip);
}

void Tab::setViewNames(const QStringList &names)
{
    m_switcher->setAccessibleName(tr("Views"));
    for (int index = 0; index < names.size(); ++index)
        m_switcher->setTabText(index, names[index]);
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

void Tab::switchTo(int index)
{
    m_switcher->setCurrentIndex(index);
}

/// A view joins the stack only now: the first one in it would be shown at once.
void Tab::followSwitcher()
{
    View &chosen = madeView(m_switcher->currentIndex());
    if (m_stack->indexOf(&chosen) < 0)
        m_stack->addWidget(&chosen);
    m_stack->setCurrentWidget(&chosen);
    setFocusProxy(&chosen);
}

} // namespace gui
