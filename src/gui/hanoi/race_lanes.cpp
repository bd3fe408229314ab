#include "gui/hanoi/race_lanes.h"

#include "gui/common/confetti.h"
#include "gui/common/icons.h"
#include "gui/common/painting.h"
#include "gui/common/sounds.h"
#include "gui/hanoi/hanoi_words.h"
#include "gui/hanoi/puzzle_tower.h"

#include <QKeyEvent>

namespace gui {

RaceLanes::RaceLanes(QWidget *parent) : Lanes(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    for (const int lane : {0, 1})
        tower(lane).setFocusPolicy(Qt::NoFocus);
}

void RaceLanes::attach(RaceModel &model)
{
    m_model = &model;
    for (const int lane : {0, 1}) {
        connect(&tower(lane), &PuzzleTower::moveAsked, &model,
                [this, lane](int disc, hanoi::Peg to) {
                    m_refusals[lane].reset();
                    m_model->moveDisc(lane, disc, to);
                });
    }
    connect(&model, &RaceModel::changed, this, &RaceLanes::refresh);
    connect(&model, &RaceModel::moveRefused, this, [this](int lane, hanoi::MoveError error) {
        m_refusals[lane] = error;
        Sounds::play(Sound::Refusal);
        update();
    });
    const std::array showers{new Confetti(&tower(0)), new Confetti(&tower(1))};
    connect(&model, &RaceModel::finished, this, [showers](int lane) {
        showers[lane]->start();
        Sounds::play(Sound::Win);
    });
}

void RaceLanes::refresh()
{
    const bool isAtStart = m_model->lane(0).moveCount() + m_model->lane(1).moveCount() == 0;
    if (isAtStart)
        m_refusals = {};
    for (const int lane : {0, 1}) {
        const hanoi::Puzzle &puzzle = m_model->lane(lane);
        tower(lane).setAccessibleName(nameOfLane(lane));
        // A new scene would take the disc out of the other pupil's hand.
        const TowerView::Scene &shown = tower(lane).scene();
        if (!isAtStart && shown.position == puzzle.position() && shown.goal == puzzle.goal()
            && shown.rule == puzzle.rule())
            continue;
        tower(lane).letGo();
        tower(lane).setScene(
            {.position = puzzle.position(), .goal = puzzle.goal(), .rule = puzzle.rule()},
            PuzzleTower::moveDuration);
    }
    update();
}

QString RaceLanes::caption() const
{
    const auto winner = m_model->winner();
    if (!winner)
        return tr("Ready, go! Who brings the discs to the dashed places first?");
    const hanoi::MoveCount first = m_model->lane(*winner).moveCount();
    const hanoi::MoveCount second = m_model->lane(1 - *winner).moveCount();
    if (m_model->isOver() && second < first)
        return tr("%1 was first, but %2 needed fewer moves.")
            .arg(nameOfLane(*winner), nameOfLane(1 - *winner));
    return tr("%1 wins, in %n move(s)!", nullptr, static_cast<int>(first)).arg(nameOfLane(*winner));
}

void RaceLanes::paintEvent(QPaintEvent *event)
{
    Lanes::paintEvent(event);
    QPainter painter(this);
    for (const int lane : {0, 1}) {
        const QRect top = head(lane).adjusted(theme().gap, 0, -theme().gap, 0);
        const QFont font = textFont(textSize() * 1.15, QFont::Bold);
        drawLabel(painter, top, nameOfLane(lane), font, theme().text,
                  Qt::AlignLeft | Qt::AlignVCenter);
        drawLabel(painter, top, tr("Moves: %1").arg(m_model->lane(lane).moveCount()), font,
                  theme().accent, Qt::AlignRight | Qt::AlignVCenter);
        if (m_model->winner() == lane)
            drawing("art/trophy").paint(&painter, foot(lane));
        else if (const auto error = m_refusals[lane])
            drawLabel(painter, foot(lane), HanoiWords::rule(*error),
                      stageFont(textSize() * 0.9, QFont::DemiBold), theme().danger,
                      Qt::AlignCenter | Qt::TextWordWrap);
    }
}

void RaceLanes::keyPressEvent(QKeyEvent *event)
{
    const auto index = static_cast<int>(
        event->text().size() == 1 ? QStringView(u"123890").indexOf(event->text()) : -1);
    if (index < 0)
        return Lanes::keyPressEvent(event);
    tower(index / 3).tapPeg(static_cast<hanoi::Peg>(index % 3));
}

QString RaceLanes::nameOfLane(int lane)
{
    return lane == 0 ? tr("Left") : tr("Right");
}

} // namespace gui
