#include "gui/common/tab.h"

#include <QShortcut>
#include <QStackedLayout>
#include <QTabBar>

namespace gui {

Tab::Tab(QWidget *parent)
    : View(parent), m_views(new QStackedLayout(this)), m_switcher(new QTabBar(this))
{
    m_switcher->setObjectName("switcher");
    m_switcher->setProperty("role", "switcher");
    m_switcher->setExpanding(false);
    m_switcher->setUsesScrollButtons(false);
    m_switcher->hide();
    connect(m_switcher, &QTabBar::currentChanged, this, [this](int index) {
        m_views->setCurrentIndex(index);
        setFocusProxy(&currentView());
        if (parentWidget() && !isHidden() && !m_switcher->hasFocus())
            setFocus();
    });
}

void Tab::addView(View *view)
{
    m_views->addWidget(view);
    const int index = m_switcher->addTab({});
    new QShortcut(QKeySequence(QString("Alt+%1").arg(index + 1)), this, this,
                  [this, view] { showView(view); });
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
