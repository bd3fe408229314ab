#include "gui/common/banner.h"

#include "gui/common/icons.h"
#include "gui/common/painting.h"

#include <QAccessible>
#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace gui {
namespace {

int iconSide()
{
    return theme().scaled(28);
}

struct Look
{
    QColor fill;
    Theme::Ink ink;
    Glyph glyph;
};

Look lookOf(Tone tone)
{
    switch (tone) {
    case Tone::Success: return {theme().successSoft, &Theme::success, Glyph::Tick};
    case Tone::Warning:
    case Tone::Problem: return {theme().dangerSoft, &Theme::danger, Glyph::Warning};
    default: return {theme().accentSoft, &Theme::accent, Glyph::Info};
    }
}

} // namespace

Banner::Banner(QWidget *parent)
    : QWidget(parent),
      m_layout(new QHBoxLayout(this)),
      m_label(new QLabel(this)),
      m_close(new QToolButton(this))
{
    m_label->setTextFormat(Qt::PlainText);
    m_label->setWordWrap(true);
    m_close->setIcon(icon(Glyph::Close));
    m_close->setAutoRaise(true);
    m_layout->addWidget(m_label, 1);
    m_layout->addWidget(m_close);
    connect(m_close, &QToolButton::clicked, &m_messages, &Messages::close);
    connect(&m_messages, &Messages::shownChanged, this, &Banner::refresh);
    hide();
}

void Banner::setTextSize(int size)
{
    const int gap = theme().gap;
    m_layout->setContentsMargins(iconSide() + 3 * gap, gap / 2, gap, gap / 2);
    m_label->setFont(textFont(size));
}

QString Banner::text() const
{
    return isHidden() ? QString() : m_label->text();
}

void Banner::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange && m_messages.shown())
        retranslate();
    QWidget::changeEvent(event);
}

void Banner::paintEvent(QPaintEvent *)
{
    if (!m_messages.shown())
        return;
    const Look look = lookOf(m_messages.shown()->tone);
    QPainter painter(this);
    drawCard(painter, QRectF(rect()).adjusted(1, 1, -1, -1), look.fill,
             QPen(theme().*look.ink, 1.5));
    icon(look.glyph, look.ink)
        .paint(&painter, 3 * theme().gap / 2, (height() - iconSide()) / 2, iconSide(), iconSide());
}

void Banner::refresh()
{
    for (QPushButton *old : std::exchange(m_buttons, {})) {
        // One of them may be in the middle of its click.
        old->hide();
        old->deleteLater();
    }
    const Message *message = m_messages.shown();
    if (!message)
        return hide();

    for (std::size_t index = 0; index < message->choices.size(); ++index) {
        auto *button = new QPushButton(this);
        if (index == 0)
            button->setProperty("role", "primary");
        connect(button, &QPushButton::clicked, this, [this, index] { m_messages.choose(index); });
        m_layout->insertWidget(m_layout->count() - 1, button);
        button->show();
        m_buttons << button;
    }
    m_close->setVisible(message->isClosable());
    show();
    retranslate();
    raise();
    update();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Banner::retranslate()
{
    const Message &message = *m_messages.shown();
    m_label->setText(message.text());
    setAccessibleName(m_label->text());
    m_close->setAccessibleName(tr("Close"));
    for (qsizetype index = 0; index < m_buttons.size(); ++index)
        m_buttons[index]->setText(message.choices[index].label());
    emit textChanged();
}

} // namespace gui
