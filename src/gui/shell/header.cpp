#include "gui/shell/header.h"

#include "gui/common/icons.h"
#include "gui/common/tab_bar.h"
#include "gui/shell/mute_button.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QPainter>
#include <QStackedWidget>

namespace gui {

Header::Header(QWidget *parent)
    : QWidget(parent),
      m_tabs(new TabBar("tabs", this)),
      m_switchers(new QStackedWidget(this)),
      m_lessons(new QPushButton(icon(Glyph::Lessons, &Theme::accent), {}, this)),
      m_class(new QPushButton(icon(Glyph::Class, &Theme::accent), {}, this)),
      m_present(new QPushButton(icon(Glyph::Present, &Theme::accent), {}, this))
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_tabs->setObjectName("tabBar");
    m_lessons->setObjectName("lessons");
    m_class->setObjectName("class");
    for (QPushButton *button : {m_lessons, m_class}) {
        button->setProperty("role", "quiet");
        button->setCheckable(true);
    }
    m_present->setObjectName("present");
    auto *mute = new MuteButton(this);
    mute->setProperty("role", "quiet");
    setTabOrder(mute, m_lessons);
    setTabOrder(m_lessons, m_class);
    setTabOrder(m_class, m_present);

    auto *buttons = new QHBoxLayout;
    buttons->setSpacing(2);
    buttons->addStretch();
    for (QPushButton *button : {static_cast<QPushButton *>(mute), m_lessons, m_class, m_present})
        buttons->addWidget(button);
    // The two sides stretch alike, which centres the switcher where there is room.
    auto *row = new QHBoxLayout(this);
    row->setSpacing(0);
    row->addWidget(m_tabs, 1);
    row->addWidget(m_switchers);
    row->addLayout(buttons, 1);
    connect(m_tabs, &QTabBar::currentChanged, m_switchers, &QStackedWidget::setCurrentIndex);
}

void Header::addTab(QTabBar *switcher)
{
    auto *page = new QWidget;
    auto *row = new QHBoxLayout(page);
    row->setContentsMargins({});
    row->addWidget(switcher, 0, Qt::AlignCenter);
    switcher->show();
    m_switchers->addWidget(page);
    m_tabs->addTab({});
    setTabOrder(m_tabs, switcher);
}

bool Header::event(QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::LanguageChange || type == QEvent::LayoutRequest || type == QEvent::Resize)
        fit();
    return QWidget::event(event);
}

void Header::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme().surface);
    painter.fillRect(0, height() - 1, width(), 1, theme().line);
}

void Header::fit()
{
    if (const QMargins sides(theme().margin - theme().gap / 2, 0, theme().margin, 0);
        layout()->contentsMargins() != sides)
        layout()->setContentsMargins(sides);
    const int words =
        m_present->fontMetrics().horizontalAdvance(tr("Lessons") + tr("Class") + tr("Present"));
    const bool isRoomy = width() >= m_tabs->sizeHint().width() + m_switchers->sizeHint().width()
                                        + words + 5 * theme().touchSize + 4 * theme().margin;
    const auto name = [isRoomy](QPushButton *button, const QString &word, const QString &tip) {
        button->setText(isRoomy ? word : QString());
        // Neither words nor zoom may keep the window from fitting a small screen.
        constexpr int fingerWidth = 44;
        button->setMinimumWidth(fingerWidth);
        button->setToolTip(tip);
        button->setAccessibleName(tip);
    };
    name(m_lessons, tr("Lessons"), tr("Lessons"));
    name(m_class, tr("Class"), tr("Class"));
    name(m_present, tr("Present"), tr("Present (F5)"));
    m_tabs->setAccessibleName(tr("Tabs"));
}

} // namespace gui
