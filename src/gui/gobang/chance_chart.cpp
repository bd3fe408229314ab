#include "gui/gobang/chance_chart.h"

#include "gui/common/painting.h"

#include <QKeyEvent>
#include <QPainterPath>

namespace gui {

ChanceChart::ChanceChart(QWidget *parent) : QWidget(parent)
{
    setFocusPolicy(Qt::TabFocus);
}

void ChanceChart::setChances(std::vector<double> chances, std::optional<int> mistake)
{
    m_chances = std::move(chances);
    m_mistake = mistake;
    update();
}

void ChanceChart::setCurrent(std::optional<int> moves)
{
    m_current = moves;
    setAccessibleDescription(reading());
    update();
}

int ChanceChart::heightForWidth(int width) const
{
    return std::min(width * 2 / 3, window()->height() / 4);
}

void ChanceChart::paintEvent(QPaintEvent *)
{
    if (lastMove() < 1)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF area = plot();
    QPainterPath blacksShare(area.bottomLeft());
    for (int moves = 0; moves <= lastMove(); ++moves)
        blacksShare.lineTo(pointOf(moves));
    blacksShare.lineTo(area.bottomRight());
    painter.fillRect(area, theme().whiteStone);
    painter.fillPath(blacksShare, theme().blackStone.lighter(260));
    painter.setPen(QPen(theme().outline, 1, Qt::DashLine));
    painter.drawLine(QLineF(area.left(), area.center().y(), area.right(), area.center().y()));
    painter.setPen(QPen(theme().outline, 1));
    painter.drawRect(area);
    paintMoveNumbers(painter);

    if (m_current) {
        const qreal x = pointOf(*m_current).x();
        painter.setPen(QPen(theme().highlightEdge, 2.5));
        painter.drawLine(QLineF(x, area.top(), x, area.bottom()));
        drawLabel(painter, QRectF(QPointF(area.left(), 0), area.topRight()), reading(),
                  textFont(theme().bodySize, QFont::DemiBold));
    }
    if (m_mistake) {
        drawRounded(painter, squareAround(pointOf(*m_mistake), 5.5), theme().marker,
                    QPen(theme().whiteStone, 1.5), 5.5);
    }
}

void ChanceChart::mouseMoveEvent(QMouseEvent *event)
{
    const qreal share = (event->position().x() - plot().left()) / plot().width();
    if (lastMove() > 0)
        emit chosen(std::clamp(qRound(share * lastMove()), 0, lastMove()));
}

void ChanceChart::keyPressEvent(QKeyEvent *event)
{
    const int step = (event->key() == Qt::Key_Right) - (event->key() == Qt::Key_Left);
    if (step != 0 && lastMove() > 0)
        emit chosen(std::clamp(m_current.value_or(0) + step, 0, lastMove()));
    else
        QWidget::keyPressEvent(event);
}

QString ChanceChart::reading() const
{
    if (!m_current || *m_current > lastMove())
        return {};
    const int black = qRound(100 * m_chances[*m_current]);
    return tr("Black %1% · White %2%").arg(black).arg(100 - black);
}

void ChanceChart::paintMoveNumbers(QPainter &painter) const
{
    const QRectF area = plot();
    const int size = theme().smallSize;
    constexpr std::array strides{1, 2, 5, 10, 20, 50, 100, 200, 500};
    const auto *stride = std::find_if(strides.begin(), strides.end() - 1, [&](int moves) {
        return area.width() * moves / lastMove() >= 2.4 * size;
    });
    for (int moves = 0; moves <= lastMove(); moves += *stride) {
        const QPointF foot(pointOf(moves).x(), area.bottom());
        painter.setPen(QPen(theme().outline, 1));
        painter.drawLine(foot, foot + QPointF(0, size / 4.0));
        drawLabel(painter, squareAround(foot + QPointF(0, size), size), QString::number(moves),
                  textFont(size), theme().mutedText);
    }
    drawLabel(painter, QRectF(0, height() - 1.3 * size, width(), 1.3 * size), tr("move"),
              textFont(size), theme().mutedText);
}

QRectF ChanceChart::plot() const
{
    return QRectF(rect()) - QMarginsF(0.5, 2, 1, 2.9) * theme().smallSize;
}

QPointF ChanceChart::pointOf(int moves) const
{
    const QRectF area = plot();
    return {area.left() + area.width() * moves / lastMove(),
            area.bottom() - area.height() * m_chances[moves]};
}

} // namespace gui
