#include "gui/common/banner.h"

#include "gui/common/icons.h"
#include "gui/common/painting.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace gui {
namespace {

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

QLabel *plainLabel(QWidget *parent)
{
    auto *label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    // One long word, such as a name, must not widen the banner.
    label->setMinimumWidth(1);
    return label;
}

} // namespace

Banner::Banner(QWidget *parent, Shape shape)
    : QWidget(parent),
      m_shape(shape),
      m_textSize(theme().bodySize),
      m_grid(new QGridLayout(this)),
      m_choices(new QBoxLayout(shape == Shape::Strip ? QBoxLayout::LeftToRight
                                                     : QBoxLayout::TopToBottom)),
      m_picture(new QLabel(this)),
      m_overline(plainLabel(this)),
      m_title(plainLabel(this)),
      m_label(plainLabel(this)),
      m_close(new QPushButton(icon(Glyph::Close), {}, this))
{
    m_close->setProperty("role", "quiet");
    m_grid->setColumnStretch(1, 1);

    if (shape == Shape::Strip) {
        m_grid->addLayout(m_choices, 0, 2);
        m_grid->addWidget(m_close, 0, 3);
    } else {
        m_grid->addWidget(m_close, 0, 2, Qt::AlignTop);
        m_grid->addLayout(m_choices, 3, 0, 1, 3);
    }
    connect(m_close, &QPushButton::clicked, &m_messages, &Messages::close);
    connect(&m_messages, &Messages::shownChanged, this, &Banner::refresh);
    hide();
}

void Banner::setTextSize(int size)
{
    m_textSize = size;
    if (m_messages.shown())
        arrange();
}

QString Banner::title() const
{
    return isHidden() ? QString() : m_title->text();
}

QString Banner::text() const
{
    return isHidden() ? QString() : m_label->text();
}

void Banner::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange && m_messages.shown())
        retranslate();
    else if (event->type() == QEvent::StyleChange)
        setTextSize(std::max(theme().bodySize, theme().leastStageSize));
    QWidget::changeEvent(event);
}

void Banner::paintEvent(QPaintEvent *)
{
    const Message *message = m_messages.shown();
    if (!message)
        return;
    const Look look = lookOf(message->tone);
    QPainter painter(this);
    if (m_shape == Shape::Strip)
        drawRounded(painter, QRectF(rect()).adjusted(1, 1, -1, -1), look.fill, theme().rim);
    else if (!message->picture.isEmpty())
        drawCard(painter, rect(), theme().surface, QPen(theme().gold, theme().scaled(3)));
    else
        drawCard(painter, rect(), look.fill, QPen(theme().*look.ink, 1.5));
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
        m_choices->addWidget(button);
        button->show();
        m_buttons << button;
    }
    m_close->setVisible(message->isClosable());
    arrange();
    show();
    retranslate();
    raise();
    update();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Banner::arrange()
{
    const Message &message = *m_messages.shown();
    const bool isUpright = m_shape == Shape::Upright;

    const bool hasTitle = isUpright && message.title;
    const bool hasPicture = !message.picture.isEmpty();
    const int gap = theme().gap;
    m_grid->setContentsMargins(isUpright
                                   ? cardShadow() + QMargins(2 * gap, 3 * gap / 2, 2 * gap, 2 * gap)
                                   : QMargins(3 * gap / 2, gap / 2, gap, gap / 2));

    const Look look = lookOf(message.tone);
    const int side = hasPicture ? m_textSize * (isUpright ? 5 : 2) : theme().scaled(28);
    m_picture->setPixmap((hasPicture ? drawing(message.picture) : icon(look.glyph, look.ink))
                             .pixmap({side, side}, devicePixelRatio()));
    m_picture->setVisible(hasPicture || !isUpright);

    m_title->setFont(textFont(m_textSize * (hasPicture ? 1.7 : 1.15), QFont::Bold));
    m_title->setVisible(hasTitle);
    m_overline->setFont(
        textFont(std::max<qreal>(m_textSize * 0.9, theme().leastStageSize), QFont::Bold));
    m_overline->setForegroundRole(QPalette::Link);
    m_overline->setVisible(hasTitle && message.overline);
    m_label->setFont(textFont(m_textSize, isUpright ? QFont::Normal : QFont::DemiBold));
    place(isUpright && hasPicture);
}

/// A moment is centred under its picture. Any other message starts at the left.
void Banner::place(bool isMoment)
{
    for (QLabel *label : {m_picture, m_overline, m_title, m_label}) {
        m_grid->removeWidget(label);
        label->setAlignment(Qt::AlignVCenter | (isMoment ? Qt::AlignHCenter : Qt::AlignLeft));
    }
    m_grid->setColumnMinimumWidth(0, isMoment && !m_close->isHidden() ? theme().touchSize : 0);
    m_grid->addWidget(m_picture, 0, isMoment ? 1 : 0);
    QLabel *first = m_title->isHidden() ? m_label : m_title;
    const int column = m_picture->isHidden() ? 0 : 1;
    if (!m_overline->isHidden())
        m_grid->addWidget(m_overline, 0, 0, 1, 2);
    if (isMoment || !m_overline->isHidden())
        m_grid->addWidget(first, 1, 0, 1, 3);
    else
        m_grid->addWidget(first, 0, column, 1, 2 - column);
    if (first != m_label)
        m_grid->addWidget(m_label, 2, 0, 1, 3);
}

void Banner::retranslate()
{
    const Message &message = *m_messages.shown();
    m_overline->setText(message.overline ? message.overline() : QString());
    m_title->setText(message.title ? message.title() : QString());
    m_label->setText(message.text());
    setAccessibleName((m_title->text() + '\n' + m_label->text()).trimmed());
    m_close->setAccessibleName(tr("Close"));
    for (qsizetype index = 0; index < m_buttons.size(); ++index)
        m_buttons[index]->setText(message.choices[index].label());
    // Otherwise the buttons would be measured without their words until the next layout.
    m_choices->invalidate();
    emit textChanged();
}

} // namespace gui
