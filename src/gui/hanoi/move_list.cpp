#include "gui/hanoi/move_list.h"

#include "gui/common/painting.h"
#include "gui/common/text.h"
#include "gui/hanoi/hanoi_words.h"
#include "gui/hanoi/timeline.h"

#include <QMouseEvent>
#include <QScrollBar>

using hanoi::MoveCount;

namespace gui {

MoveList::MoveList(QWidget *parent) : QAbstractScrollArea(parent)
{
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, &MoveList::followScrollBar);
}

void MoveList::setPlace(const hanoi::Solution &solution, MoveCount moves)
{
    m_solution = solution;
    m_moves = moves;
    const MoveCount rows = visibleRows();
    const bool inView = moves > m_hidden && moves - m_hidden <= rows;
    scrollTo(inView ? m_hidden : moves - std::min(moves, rows / 2 + 1));
}

MoveCount MoveList::lastVisibleMove() const
{
    return std::min(m_hidden + visibleRows(), m_solution.length());
}

void MoveList::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    QRectF row(0, 0, viewport()->width(), rowHeight());
    for (MoveCount number = m_hidden; number < m_solution.length() && row.top() < height();
         row.translate(0, rowHeight()))
        paintRow(painter, row, ++number);
}

void MoveList::resizeEvent(QResizeEvent *)
{
    setPlace(m_solution, m_moves);
}

void MoveList::mousePressEvent(QMouseEvent *event)
{
    const MoveCount row = event->pos().y() / rowHeight();
    if (row < m_solution.length() - m_hidden)
        emit sought(m_hidden + row + 1);
}

void MoveList::wheelEvent(QWheelEvent *event)
{
    constexpr int anglePerRow = QWheelEvent::DefaultDeltasPerStep / 3;
    m_wheelRest -= event->angleDelta().y();
    scrollBy(m_wheelRest / anglePerRow);
    m_wheelRest %= anglePerRow;
}

bool MoveList::hasLongNumbers() const
{
    return m_solution.length() > 99'999;
}

int MoveList::rowHeight() const
{
    return theme().scaled(hasLongNumbers() ? 44 : 30);
}

int MoveList::visibleRows() const
{
    return std::max(1, viewport()->height() / rowHeight());
}

MoveCount MoveList::maxHidden() const
{
    return m_solution.length() - std::min<MoveCount>(m_solution.length(), visibleRows());
}

/// The scroll bar only mirrors the place, as finely as an int allows.
void MoveList::scrollTo(MoveCount hidden)
{
    m_hidden = std::min(hidden, maxHidden());
    QScrollBar &bar = *verticalScrollBar();
    bar.setRange(0, static_cast<int>(std::min<MoveCount>(maxHidden(), 1 << 24)));
    bar.setPageStep(visibleRows());
    if (m_hidden > 0)
        bar.setValue(qRound(bar.maximum() * static_cast<double>(m_hidden)
                            / static_cast<double>(maxHidden())));
    else
        bar.setValue(0);
    viewport()->update();
}

void MoveList::scrollBy(int rows)
{
    const MoveCount distance = std::abs(rows);
    scrollTo(rows < 0 ? m_hidden - std::min(distance, m_hidden)
                      : m_hidden + std::min(distance, maxHidden() - m_hidden));
}

void MoveList::followScrollBar(int action)
{
    const QScrollBar &bar = *verticalScrollBar();
    switch (action) {
    case QScrollBar::SliderSingleStepAdd: scrollBy(1); break;
    case QScrollBar::SliderSingleStepSub: scrollBy(-1); break;
    case QScrollBar::SliderPageStepAdd: scrollBy(visibleRows()); break;
    case QScrollBar::SliderPageStepSub: scrollBy(-visibleRows()); break;
    default:
        scrollTo(
            moveAtFraction(bar.sliderPosition() / std::max<double>(1, bar.maximum()), maxHidden()));
    }
}

void MoveList::paintRow(QPainter &painter, const QRectF &row, MoveCount number) const
{
    const bool isCurrent = number == m_moves;
    if (isCurrent)
        painter.fillRect(row, theme().highlight);
    const int phase = m_solution.phaseOf(number);
    const QRectF badge(row.topLeft(), QSizeF(theme().scaled(28), row.height()));
    painter.fillRect(QRectF(badge.topLeft(), QSizeF(theme().scaled(5), badge.height())),
                     phaseColour(phase));
    // A phase is named once, where it starts or the list does.
    if (number == m_hidden + 1 || m_solution.phaseOf(number - 1) != phase)
        drawLabel(painter, badge.translated(theme().scaled(3), 0), QStringView(u"①②③④⑤").at(phase),
                  textFont(theme().bodySize));

    const hanoi::Move move = m_solution.moveAt(number);
    const QRectF text = row.adjusted(badge.width() + theme().gap / 2.0, 2, -theme().gap / 2.0, -2);
    const bool twoLines = hasLongNumbers();
    drawLabel(painter, text, grouped(number), textFont(theme().smallSize), theme().mutedText,
              Qt::AlignLeft | (twoLines ? Qt::AlignTop : Qt::AlignVCenter));
    drawLabel(painter, text,
              tr("disc %1  %2").arg(QString::number(move.disc), routeOf(move.from, move.to)),
              textFont(theme().bodySize, isCurrent ? QFont::Bold : QFont::Normal), theme().text,
              twoLines ? Qt::AlignLeft | Qt::AlignBottom : Qt::AlignRight | Qt::AlignVCenter);
}

} // namespace gui
