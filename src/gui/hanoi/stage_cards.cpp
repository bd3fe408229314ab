#include "gui/hanoi/stage_cards.h"

#include "gui/common/painting.h"
#include "gui/hanoi/tower_view.h"

using namespace hanoi;

namespace gui {

StageCards::StageCards(QWidget *parent)
    : QWidget(parent), m_towers{new TowerView(this), new TowerView(this), new TowerView(this)}
{
    connect(&m_moves, &Playback::moved, this, &StageCards::showTowers);
}

void StageCards::setStep(int discs, int step, bool isAnimated)
{
    m_solution = Solution(discs, 3, Peg::A, Peg::C);
    m_step = step;
    const std::vector<MoveCount> ends = m_solution.phaseEnds();
    const MoveCount end = step == 0 ? 0 : ends[std::min(step, 3) - 1];
    const MoveCount start = step > 1 ? ends[step - 2] : 0;
    const bool plays = isAnimated && !theme().reducesMotion && start < end;
    m_moves.pause();
    m_moves.setRate(std::max(2.0, static_cast<double>(end - start) / 4));
    // A card starts as the one before it ended, and no disc flies to get there.
    for (TowerView *tower : m_towers)
        tower->setScene({});
    m_moves.load(end, plays ? start : end);
    if (plays)
        m_moves.play();
}

void StageCards::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    for (int index = 0; index < 3; ++index) {
        const QRect place = card(index);
        drawCard(painter, place, theme().window);
        QRectF title = inset(place, theme().gap);
        title.setHeight(2.6 * textSize());
        drawLabel(painter, title, titleOf(index), textFont(textSize(), QFont::Bold), theme().text,
                  Qt::AlignCenter | Qt::TextWordWrap);
    }
    paintSum(painter);
}

void StageCards::resizeEvent(QResizeEvent *)
{
    for (int index = 0; TowerView * tower : m_towers)
        tower->setGeometry(
            card(index++)
            - QMargins(theme().gap, qRound(2.6 * textSize()) + theme().gap, theme().gap, 0));
}

qreal StageCards::textSize() const
{
    return std::max<qreal>(theme().leastStageSize, std::min(height() / 17.0, width() / 42.0));
}

QRect StageCards::card(int index) const
{
    const int each = (width() - 2 * theme().gap) / 3;
    return {index * (each + theme().gap), 0, each, height() * 7 / 10};
}

QString StageCards::titleOf(int index) const
{
    const int smaller = m_solution.discCount() - 1;
    const std::array titles{tr("① Top %n disc(s) to B", nullptr, smaller), tr("② The largest to C"),
                            tr("③ The %n disc(s) to C", nullptr, smaller)};
    return index < m_step ? titles[index] : titles[index].first(1);
}

void StageCards::showTowers()
{
    QStringList titles;
    for (int index = 0; index < 3; ++index) {
        const MoveCount moves = std::min<MoveCount>(m_solution.phaseEnds()[index], m_moves.index());
        m_towers[index]->setVisible(index < std::max(1, m_step));
        m_towers[index]->setAccessibleName(titleOf(index));
        m_towers[index]->setScene({m_solution.positionAfter(moves)}, m_moves.stepDuration());
        titles << titleOf(index);
    }
    setAccessibleDescription(titles.join('\n'));
    update();
}

void StageCards::paintSum(QPainter &painter) const
{
    const qreal radius = std::min(height() * 0.125, width() / 17.0);
    const qreal level = (card(0).bottom() + height()) / 2.0;
    const QFont font = textFont(radius, QFont::Bold);
    // The terms move closer together to make room for the total.
    const int terms = m_step > 3 ? 4 : 3;
    const qreal pitch = static_cast<qreal>(width()) / terms;
    MoveCount before = 0;
    for (int index = 0; index < terms; ++index) {
        const bool isTotal = index == 3;
        const QRectF circle = squareAround({(index + 0.5) * pitch, level}, radius);
        const MoveCount upTo =
            std::min<MoveCount>(m_solution.phaseEnds()[std::min(index, 2)], m_moves.index());
        if (index < m_step)
            drawPill(painter, circle, isTotal ? theme().successSoft : theme().highlight,
                     QPen(isTotal ? theme().success : theme().rim, 3));
        else
            drawPill(painter, circle, Qt::NoBrush, QPen(theme().accent, 3, Qt::DashLine));
        drawLabel(painter, inset(circle, radius / 5),
                  index < m_step ? QString::number(isTotal ? upTo : upTo - before) : "?", font,
                  index < m_step ? theme().text : theme().accent);
        if (index > 0)
            drawLabel(painter, squareAround({index * pitch, level}, radius), isTotal ? "=" : "+",
                      font, theme().mutedText);
        before = upTo;
    }
}

} // namespace gui
