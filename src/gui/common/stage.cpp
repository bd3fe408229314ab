#include "gui/common/stage.h"

#include "gui/common/painting.h"

#include <QEvent>
#include <QPaintEvent>

namespace gui {
namespace {

constexpr qreal footerLeading = 1.5;

} // namespace

Stage::Stage(QWidget *parent) : QWidget(parent), m_banner(new Banner(this))
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_banner->installEventFilter(this);
}

void Stage::setCaption(const QString &caption)
{
    if (caption == m_caption)
        return;
    m_caption = caption;
    setAccessibleDescription(caption);
    update(strip());
}

void Stage::setFooter(const QStringList &lines)
{
    const bool changesHeight = lines.size() != m_footer.size();
    m_footer = lines;
    if (changesHeight)
        reserveStrips();
    update(changesHeight ? rect() : footerRect());
}

int Stage::textSize() const
{
    return std::max(theme().bodySize, std::min(height() / 32, width() / 38));
}

bool Stage::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Show || event->type() == QEvent::LayoutRequest)
        placeBanner();
    return false;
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
    if (m_banner->isHidden() && event->rect().intersects(strip())) {
        drawLabel(painter, strip().adjusted(rim, 0, -rim, 0), m_caption, textFont(textSize() * 1.1),
                  theme().text, Qt::AlignCenter | Qt::TextWordWrap);
    }
    QRectF line = footerRect();
    line.setHeight(textSize() * footerLeading);
    for (qsizetype index = 0; index < m_footer.size(); ++index, line.translate(0, line.height())) {
        drawLabel(painter, line, m_footer[index],
                  index == 0 ? textFont(textSize() * 1.1, QFont::Bold)
                             : textFont(textSize() * 0.9));
    }
}

void Stage::resizeEvent(QResizeEvent *)
{
    m_banner->setTextSize(std::max(theme().bodySize, textSize() * 17 / 20));
    reserveStrips();
    placeBanner();
    emit resized();
}

QRect Stage::strip() const
{
    const int gap = theme().gap;
    return {gap, gap, width() - 2 * gap,
            std::max(theme().touchSize + 2 * gap, textSize() * 16 / 5)};
}

QRect Stage::footerRect() const
{
    const int gap = theme().gap;
    const int tall = qRound(static_cast<qreal>(m_footer.size()) * textSize() * footerLeading);
    return {2 * gap, height() - gap - tall, width() - 4 * gap, tall};
}

void Stage::reserveStrips()
{
    const int gap = theme().gap;
    setContentsMargins(2 * gap, strip().bottom() + gap / 2, 2 * gap,
                       height() - footerRect().top() + gap / 2);
}

/// A long message may hang down past the strip, rather than be cut.
void Stage::placeBanner()
{
    QRect place = strip();
    place.setHeight(std::max(place.height(), m_banner->heightForWidth(place.width())));
    m_banner->setGeometry(place);
}

} // namespace gui
