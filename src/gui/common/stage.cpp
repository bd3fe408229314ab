#include "gui/common/stage.h"

#include "gui/common/painting.h"

#include <QEvent>
#include <QPaintEvent>
#include <QShortcut>

namespace gui {
namespace {

constexpr qreal footerLeading = 1.5;

} // namespace

Stage::Stage(QWidget *parent) : QWidget(parent), m_banner(new Banner(this))
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(tr("Stage"));
    // The shortcut is the banner's, since a button forgets its own whenever its text is set.
    new QShortcut(Qt::CTRL | Qt::Key_Return, m_banner, m_banner, [this] { messages().choose(0); });
    m_banner->installEventFilter(this);
    connect(m_banner, &Banner::textChanged, this, &Stage::reserveStrips);
}

Stage &Stage::of(const QWidget &view)
{
    const QList<Stage *> stages = view.findChildren<Stage *>();
    const auto shown = std::ranges::find_if(
        stages, [&view](const Stage *stage) { return stage->isVisibleTo(&view); });
    return shown != stages.end() ? **shown : *stages.first();
}

void Stage::setCaption(const QString &caption)
{
    if (caption == m_caption)
        return;
    m_caption = caption;
    describe();
    reserveStrips();
    update(m_strip);
}

void Stage::setFooter(const QStringList &lines)
{
    const bool changesHeight = lines.size() != m_footer.size();
    m_footer = lines;
    describe();
    if (changesHeight)
        reserveStrips();
    update(changesHeight ? rect() : footerRect());
}

int Stage::textSize() const
{
    const int natural = qRound(std::min(height() / 32.0, width() / 38.0) * theme().stageZoom);
    return std::max({natural, theme().bodySize, theme().leastStageSize});
}

bool Stage::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::HideToParent)
        reserveStrips();
    return false;
}

void Stage::changeEvent(QEvent *event)
{
    // The call is queued, so that the banner's buttons have the new style by then.
    if (event->type() == QEvent::StyleChange)
        QMetaObject::invokeMethod(this, &Stage::rescale, Qt::QueuedConnection);
    else if (event->type() == QEvent::LanguageChange)
        setAccessibleName(tr("Stage"));
    QWidget::changeEvent(event);
}

void Stage::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    // Filling a rounded card of this size with antialiasing is slow, and only its rim needs it.
    const int rim = theme().radius;
    const QRect inside = rect().adjusted(rim, rim, -rim, -rim);
    painter.fillRect(inside, theme().surface);
    if (!inside.contains(event->rect())) {
        painter.setClipRegion(QRegion(rect()) - inside);
        drawCard(painter, QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), theme().surface,
                 QPen(theme().line, 1));
        painter.setClipping(false);
    }
    if (m_banner->isHidden() && event->rect().intersects(m_strip))
        paintCaption(painter);
    QRectF line = footerRect();
    line.setHeight(textSize() * footerLeading);
    for (qsizetype index = 0; index < m_footer.size(); ++index, line.translate(0, line.height())) {
        drawLabel(painter, line, m_footer[index],
                  index == 0 ? textFont(textSize() * 1.1, QFont::Bold)
                             : stageFont(textSize() * 0.9));
    }
}

void Stage::resizeEvent(QResizeEvent *)
{
    rescale();
}

void Stage::paintCaption(QPainter &painter) const
{
    const QFont font = textFont(textSize() * 1.1);
    QSizeF room(m_strip.width() - 2 * theme().radius, m_strip.height());
    // Two even lines read better than a full one and a lone word.
    if (const qreal length = QFontMetricsF(font).horizontalAdvance(m_caption);
        length > room.width())
        room.setWidth(std::min(room.width(), length / 2 + 4 * font.pixelSize()));
    drawLabel(painter, rectAround(QRectF(m_strip).center(), room), m_caption, font, theme().text,
              Qt::AlignCenter | Qt::TextWordWrap);
}

void Stage::rescale()
{
    reserveStrips();
    emit rescaled();
}

void Stage::describe()
{
    setAccessibleDescription((QStringList(m_caption) + m_footer).join('\n').trimmed());
}

QRect Stage::footerRect() const
{
    const int gap = theme().gap;
    const int tall = qRound(static_cast<qreal>(m_footer.size()) * textSize() * footerLeading);
    return {2 * gap, height() - gap - tall, width() - 4 * gap, tall};
}

/// The strip holds two lines, and grows only for text that does not fit in the smallest type.
void Stage::reserveStrips()
{
    const int gap = theme().gap;
    m_strip = {gap, gap, width() - 2 * gap,
               std::max(theme().touchSize + 2 * gap, textSize() * 16 / 5)};
    const int needed = m_banner->isHidden() ? captionHeight() : fitBanner();
    m_strip.setHeight(std::max(m_strip.height(), std::min(needed, height() / 3)));
    m_banner->setGeometry(m_strip);
    setContentsMargins(2 * gap, m_strip.bottom() + gap / 2, 2 * gap,
                       height() - footerRect().top() + gap / 2);
}

int Stage::captionHeight() const
{
    const QRect room = m_strip.adjusted(theme().radius, 0, -theme().radius, 0);
    return QFontMetrics(stageFont(theme().bodySize))
        .boundingRect(room, Qt::TextWordWrap, m_caption)
        .height();
}

int Stage::fitBanner()
{
    const int least = std::max(theme().bodySize, theme().leastStageSize);
    for (int size = textSize() * 9 / 10;; size = size * 7 / 8) {
        m_banner->setTextSize(std::max(size, least));
        const int needed = m_banner->heightForWidth(m_strip.width());
        if (needed <= m_strip.height() || size <= least)
            return needed;
    }
}

} // namespace gui
