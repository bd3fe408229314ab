#include "gui/common/tab.h"

#include <QStackedLayout>
#include <QTabBar>

namespace gui {

Tab::Tab(QWidget *parent)
    : View(parent), m_views(new QStackedLayout(this)), m_switcher(new QTabBar(this))
{
    m_switcher->setProperty("role", "switcher");
    m_switcher->setExpanding(false);
    m_switcher->setUsesScrollButtons(false);
    m_switcher->hide();
    connect(m_switcher, &QTabBar::currentChanged, this, [this](int index) {
        m_views->setCurrentIndex(index);
        setFocusProxy(&currentView());
        if (isVisible() && !m_switcher->hasFocus())
            setFocus();
    });
}

void Tab::addView(View *view)
{
    m_views->addWidget(view);
    m_switcher->addTab({});
}

void Tab::showView(View *view)
{
    m_switcher->setCurrentIndex(m_views->indexOf(view));
}

void Tab::setViewNames(const QStringList &names)
{
    for (int index = 0; index < names.size(); ++index)
        m_switcher->setTabText(index, names[index]);
}

View &Tab::currentView() const
{
    return *static_cast<View *>(m_views->currentWidget());
}

} // namespace gui
