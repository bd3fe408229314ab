#include "gui/hanoi/compare_lanes.h"

#include "gui/common/controls.h"
#include "gui/common/painting.h"
#include "gui/hanoi/hanoi_words.h"
#include "gui/hanoi/puzzle_tower.h"

#include <QComboBox>

namespace gui {

CompareLanes::CompareLanes(QWidget *parent)
    : Lanes(parent), m_choices{new QComboBox(this), new QComboBox(this)}
{
    m_choices[0]->setObjectName("leftRoute");
    m_choices[1]->setObjectName("rightRoute");
    for (const int side : {0, 1})
        tower(side).setEnabled(false);
}

void CompareLanes::attach(CompareModel &model)
{
    m_model = &model;
    for (const int side : {0, 1})
        connect(m_choices[side], &QComboBox::activated, &model,
                [&model, side](int route) { model.choose(side, route); });
    connect(&model, &CompareModel::changed, this, &CompareLanes::refresh);
}

void CompareLanes::refresh()
{
    QStringList names;
    for (const CompareModel::Route &route : m_model->routes())
        names << (route.source == CompareModel::Route::Source::Pupil ? tr("Attempt %1")
                                                                     : tr("Example %1"))
                     .arg(route.number);
    for (const int side : {0, 1}) {
        const hanoi::Puzzle puzzle = m_model->replayed(side);
        showChoice(m_choices[side], names, m_model->chosen(side));
        m_choices[side]->setAccessibleName(side == 0 ? tr("Route on the left")
                                                     : tr("Route on the right"));
        tower(side).setAccessibleName(m_choices[side]->currentText());
        tower(side).setScene(
            {.position = puzzle.position(), .goal = puzzle.goal(), .rule = puzzle.rule()},
            m_model->playback().stepDuration());
    }
    update();
}

QString CompareLanes::caption() const
{
    const int shown = m_model->movesShown();
    const int common = m_model->commonMoves();
    const std::vector<hanoi::Move> &left = m_model->moves(0);
    const std::vector<hanoi::Move> &right = m_model->moves(1);
    if (shown == 0)
        return tr("Two routes, move by move. Where do they part?");
    if (shown <= common)
        return left == right && shown == std::ssize(left) ? tr("The two routes are the same.")
                                                          : tr("So far they are the same.");
    if (common == std::ssize(left) || common == std::ssize(right))
        return tr("One route stops after move %1, and the other goes on.").arg(common);
    if (std::cmp_equal(shown, std::max(left.size(), right.size())) && shown > common + 1)
        return tr("They parted at move %1. The left took %2 moves, and the right %3.")
            .arg(common + 1)
            .arg(left.size())
            .arg(right.size());
    const auto told = [](hanoi::Move move) {
        return tr("disc %1 to %2").arg(QString::number(move.disc), nameOf(move.to));
    };
    return tr("They part at move %1: %2 on the left, %3 on the right.")
        .arg(QString::number(common + 1), told(left[common]), told(right[common]));
}

void CompareLanes::arrange()
{
    Lanes::arrange();
    for (const int side : {0, 1})
        m_choices[side]->setGeometry(head(side).adjusted(0, 0, -head(side).width() / 2, 0));
}

void CompareLanes::paintEvent(QPaintEvent *event)
{
    Lanes::paintEvent(event);
    QPainter painter(this);
    for (const int side : {0, 1}) {
        const auto made =
            std::min<qsizetype>(m_model->movesShown(), std::ssize(m_model->moves(side)));
        drawLabel(painter, head(side).adjusted(head(side).width() / 2, 0, -theme().gap, 0),
                  tr("Moves: %1").arg(made), textFont(textSize() * 1.15, QFont::Bold),
                  theme().accent, Qt::AlignRight | Qt::AlignVCenter);
        paintMoves(painter, side);
    }
}

/// The first move that differs stays in view, before the newest moves.
void CompareLanes::paintMoves(QPainter &painter, int side) const
{
    const std::vector<hanoi::Move> &moves = m_model->moves(side);
    const int made = std::min(m_model->movesShown(), static_cast<int>(moves.size()));
    const int parting = m_model->commonMoves();
    const int room = std::max(2, static_cast<int>(foot(side).width() / (3.1 * textSize())));
    const int first = std::max(0, made - room);
    QRectF place(foot(side).topLeft(),
                 QSizeF(static_cast<qreal>(foot(side).width()) / room, foot(side).height()));
    for (int slot = first; slot < made; ++slot, place.translate(place.width(), 0)) {
        const int index = slot == first ? std::min(first, parting) : slot;
        const bool isParting = index == parting;
        drawRounded(painter, inset(place, 2), isParting ? theme().highlight : theme().surface,
                    isParting ? QPen(theme().highlightEdge, 3) : QPen(theme().line, 1));
        drawLabel(painter, place.adjusted(4, 3, -4, -place.height() * 0.55),
                  QString::number(index + 1), textFont(textSize() * 0.75), theme().mutedText);
        drawLabel(painter, place.adjusted(4, place.height() * 0.42, -4, -4),
                  routeOf(moves[index].from, moves[index].to), textFont(textSize(), QFont::Bold));
    }
}

} // namespace gui
