#include "gui/hanoi/timeline.h"

#include "gui/common/painting.h"
#include "gui/common/text.h"

#include <QKeyEvent>

#include <bit>
#include <cmath>

using hanoi::MoveCount;

namespace gui {

MoveCount moveAtFraction(double fraction, MoveCount total)
{
    const auto whole = static_cast<double>(total);
    const double moves = std::round(std::max(0.0, fraction) * whole);
    return moves >= whole ? total : static_cast<MoveCount>(moves);
}

QColor phaseColour(int phase)
{
    constexpr std::array seriesIndex{6, 1, 4, 1, 7};
    return theme().seriesColour(seriesIndex[phase]);
}

Timeline::Timeline(QWidget *parent) : QWidget(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Timeline::setPlace(const hanoi::Solution &solution, MoveCount moves)
{
    m_phaseEnds = solution.phaseEnds();
    m_moves = moves;
    update();
}

QSize Timeline::sizeHint() const
{
    return {200, theme().touchSize};
}

void Timeline::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QFont font = textFont(theme().smallSize, QFont::Bold);
    // The largest disc's phases come last and have a least width: each may be one move among
    // billions.
    for (const int phase : {0, 2, 4, 1, 3}) {
        if (phase >= std::ssize(m_phaseEnds))
            continue;
        const MoveCount begin = phase == 0 ? 0 : m_phaseEnds[phase - 1];
        const MoveCount length = m_phaseEnds[phase] - begin;
        if (length == 0)
            continue;
        const qreal width = std::max(xOf(m_phaseEnds[phase]) - xOf(begin), 18 * theme().scale);
        const QRectF part =
            rectAround({(xOf(begin) + xOf(m_phaseEnds[phase])) / 2, track().center().y()},
                       {width, track().height()});
        drawRounded(painter, part, phaseColour(phase), QPen(theme().window, 2));
        // A tower's cost is one short of a power of two, which is shorter to write.
        const bool fits =
            QFontMetricsF(font).horizontalAdvance(grouped(length)) < width - theme().scaled(24);
        const bool isTower = std::has_single_bit(length + 1) && length > 1;
        drawLabel(painter, part,
                  fits || !isTower ? grouped(length)
                                   : QString("2%1 − 1").arg(superscript(std::popcount(length))),
                  font, theme().onSeries);
    }
    const QRectF handle =
        rectAround({xOf(m_moves), track().center().y()}, QSizeF(theme().scaled(9), height() - 4));
    drawRounded(painter, handle, theme().accent, QPen(theme().surface, 2), 4);
}

void Timeline::mousePressEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent *event)
{
    const double fraction = (event->position().x() - track().left()) / track().width();
    emit sought(moveAtFraction(fraction, m_phaseEnds.back()));
}

void Timeline::keyPressEvent(QKeyEvent *event)
{
    const MoveCount total = m_phaseEnds.back();
    switch (event->key()) {
    case Qt::Key_Left: emit sought(m_moves > 0 ? m_moves - 1 : 0); break;
    case Qt::Key_Right: emit sought(m_moves < total ? m_moves + 1 : total); break;
    case Qt::Key_Home: emit sought(0); break;
    case Qt::Key_End: emit sought(total); break;
    default: QWidget::keyPressEvent(event);
    }
}

QRectF Timeline::track() const
{
    const int margin = theme().scaled(9);
    return rect().adjusted(margin, margin, -margin, -margin);
}

qreal Timeline::xOf(MoveCount moves) const
{
    return track().left()
           + track().width() * static_cast<double>(moves) / static_cast<double>(m_phaseEnds.back());
}

} // namespace gui
