#include "gui/common/card_stage.h"

#include "gui/common/painting.h"

#include <QPaintEvent>

namespace gui {
namespace {

/// These are multiples of the stage's text size.
constexpr qreal footerLeading = 1.5;
constexpr qreal shortCaption = 1.5;
constexpr qreal longCaption = 1.2;

constexpr qreal asideShare = 0.44;

} // namespace

CardStage::CardStage(QWidget *parent) : Stage(parent, Banner::Shape::Strip) {}

int CardStage::textSize() const
{
    const int natural = qRound(std::min(height() / 32.0, width() / 38.0) * theme().stageZoom);
    return std::max({natural, theme().bodySize, theme().leastStageSize});
}

void CardStage::setAside(QWidget *aside)
{
    m_aside = aside;
    aside->installEventFilter(this);
}

/// The strip holds two lines, and grows only for text that does not fit in the smallest type.
void CardStage::arrange()
{
    const int gap = theme().gap;
    QRect room = rect() - cardShadow();
    if (m_aside && !m_aside->isHidden()) {
        const int width = qRound(room.width() * asideShare);
        room.setWidth(room.width() - width);
        m_aside->setGeometry(room.right() + 1, room.top(), width - 2 * gap, room.height() - gap);
    }
    room -= QMargins() + gap;

    const QRect before = m_strip;
    m_strip = room;
    m_strip.setHeight(
        std::max(theme().touchSize + 2 * gap,
                 qRound(textSize() * (theme().isPresenting && !isOnPage() ? 4.2 : 3.2))));
    const int needed = banner().isHidden() ? captionHeight() : fitBanner();
    m_strip.setHeight(std::max(m_strip.height(), std::min(needed, height() / 3)));
    if (!showsCaption() && banner().isHidden())
        m_strip.setHeight(0);
    banner().setGeometry(m_strip);
    update(before | m_strip);

    update(m_footer);
    m_footer = room.adjusted(gap, 0, -gap, 0);
    m_footer.setTop(
        room.bottom() + 1
        - qRound(static_cast<qreal>(shownDetails().size()) * textSize() * footerLeading));
    update(m_footer);
    setContentsMargins(m_footer.left(), m_strip.bottom() + gap / 2, width() - m_footer.right(),
                       height() - m_footer.top() + gap / 2);
}

bool CardStage::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_aside
        && (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent))
        arrange();
    return Stage::eventFilter(watched, event);
}

void CardStage::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    drawCard(painter, rect());
    if (showsCaption() && banner().isHidden() && event->rect().intersects(m_strip))
        paintCaption(painter);
    QRectF line = m_footer;
    line.setHeight(textSize() * footerLeading);
    for (bool isFirst = true; const QString &text : shownDetails()) {
        drawLabel(painter, line, text,
                  isFirst ? textFont(textSize() * 1.15, QFont::Bold) : stageFont(textSize() * 0.9),
                  isFirst ? theme().accent : theme().mutedText);
        line.translate(0, line.height());
        isFirst = false;
    }
}

QRect CardStage::captionRect() const
{
    return m_strip.adjusted(3 * theme().gap / 2, 0, -theme().gap, 0);
}

/// Each size that is measured has to load its font, so a short caption is not measured at all.
int CardStage::captionHeight() const
{
    const int size = std::max(theme().bodySize, theme().leastStageSize);
    if (!testAttribute(Qt::WA_Resized) || caption().size() * size <= 2 * captionRect().width())
        return 0;
    return wrappedHeight(textFont(size, QFont::Bold), caption(), captionRect().width());
}

void CardStage::paintCaption(QPainter &painter) const
{
    QRect place = captionRect();
    QFont font = textFont(textSize() * shortCaption, QFont::Bold);
    if (isOnPage() || wrappedHeight(font, caption(), place.width()) > place.height())
        font = textFont(textSize() * longCaption, QFont::Bold);
    // Two even lines read better than a full one and a lone word.
    if (const int length = QFontMetrics(font).horizontalAdvance(caption()); length > place.width())
        place.setWidth(std::min(place.width(), length / 2 + 4 * font.pixelSize()));
    drawLabel(painter, place, caption(), font, theme().text,
              Qt::AlignLeft | Qt::AlignVCenter | Qt::TextWordWrap);
}

int CardStage::fitBanner()
{
    const Message *message = messages().shown();
    const qreal largest = message && message->tone == Tone::Question ? shortCaption : longCaption;
    const int least = std::max(theme().bodySize, theme().leastStageSize);
    for (int size = qRound(textSize() * largest);; size = size * 7 / 8) {
        banner().setTextSize(std::max(size, least));
        const int needed = banner().heightForWidth(m_strip.width());
        if (needed <= m_strip.height() || size <= least)
            return needed;
    }
}

} // namespace gui
