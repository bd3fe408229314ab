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

Look lookOf(Banner::Tone tone)
{
    switch (tone) {
    case Banner::Tone::Success: return {theme().successSoft, &Theme::success, Glyph::Tick};
    case Banner::Tone::Warning:
    case Banner::Tone::Problem: return {theme().dangerSoft, &Theme::danger, Glyph::Warning};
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
    connect(m_close, &QToolButton::clicked, this, &Banner::dismiss);
    hide();
}

void Banner::present(Tone tone, LazyText message, std::vector<Choice> choices)
{
    for (const auto &old : m_buttons) {
        // One of them may be in the middle of its click.
        old.first->hide();
        old.first->deleteLater();
    }
    m_buttons.clear();

    for (Choice &choice : choices) {
        auto *button = new QPushButton(this);
        if (m_buttons.empty())
            button->setProperty("role", "primary");
        connect(button, &QPushButton::clicked, this, [this, act = std::move(choice.act)] {
            if (m_tone != Tone::Warning)
                dismiss();
            act();
        });
        m_layout->insertWidget(m_layout->count() - 1, button);
        button->show();
        m_buttons.emplace_back(button, std::move(choice.label));
    }
    m_tone = tone;
    m_message = std::move(message);
    m_close->setVisible(tone != Tone::Question && tone != Tone::Warning);
    show();
    retranslate();
    raise();
    update();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Banner::takeFirstChoice()
{
    if (!m_buttons.empty())
        m_buttons.front().first->click();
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
    if (event->type() == QEvent::LanguageChange && m_message)
        retranslate();
    QWidget::changeEvent(event);
}

void Banner::paintEvent(QPaintEvent *)
{
    const Look look = lookOf(m_tone);
    QPainter painter(this);
    drawCard(painter, QRectF(rect()).adjusted(1, 1, -1, -1), look.fill,
             QPen(theme().*look.ink, 1.5));
    icon(look.glyph, look.ink)
        .paint(&painter, 3 * theme().gap / 2, (height() - iconSide()) / 2, iconSide(), iconSide());
}

void Banner::dismiss()
{
    hide();
    if (m_tone != Tone::Question)
        emit dismissed();
}

void Banner::retranslate()
{
    m_label->setText(m_message());
    setAccessibleName(m_label->text());
    m_close->setAccessibleName(tr("Close"));
    for (const auto &[button, label] : m_buttons)
        button->setText(label());
    emit reworded();
}

} // namespace gui
