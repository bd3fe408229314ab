#include "gui/worksheets/hanoi_sheet.h"

#include "gui/common/painting.h"

namespace gui {
namespace {

/// There are six ways from one peg to another.
hanoi::Solution solutionFor(int discs, int way)
{
    const int from = way / 2 % 3;
    return {discs, 3, static_cast<hanoi::Peg>(from),
            static_cast<hanoi::Peg>((from + 1 + way % 2) % 3)};
}

/// Cells are counted row by row.
QRectF cellOf(const QRectF &area, int columns, int rows, int index)
{
    const QSizeF size(area.width() / columns, area.height() / rows);
    const int row = index / columns;
    return {area.topLeft() + QPointF(index % columns * size.width(), row * size.height()), size};
}

/// Plain lines, which a photocopier keeps and a pencil can match.
void drawPegs(QPainter &painter, const QRectF &area, const hanoi::Position &position)
{
    const qreal floor = area.bottom() - 20;
    const qreal pitch = area.width() / 3;
    const qreal thickness =
        std::min(16.0, (floor - area.top()) / std::max(4, position.discCount() + 1));
    const auto middleOf = [&](hanoi::Peg peg) {
        return area.left() + (static_cast<int>(peg) + 0.5) * pitch;
    };
    painter.fillRect(QRectF(area.left(), floor, area.width(), 2), lightTheme().text);
    for (const hanoi::Peg peg : {hanoi::Peg::A, hanoi::Peg::B, hanoi::Peg::C}) {
        painter.fillRect(
            QRectF(QPointF(middleOf(peg) - 0.6, area.top()), QPointF(middleOf(peg) + 0.6, floor)),
            lightTheme().outline);
        drawLabel(painter, rectAround({middleOf(peg), floor + 11}, {pitch, 16}),
                  QChar(letterOf(peg)), textFont(13), lightTheme().mutedText);
    }
    for (int disc = 1; disc <= position.discCount(); ++disc) {
        const QPointF centre(middleOf(position.pegOf(disc)),
                             floor - (position.levelOf(disc) + 0.5) * thickness);
        drawPill(
            painter,
            rectAround(centre, {pitch * (0.2 + 0.75 * disc / position.discCount()), thickness}),
            lightTheme().seriesColour(disc - 1), QPen(lightTheme().text, 1));
    }
}

} // namespace

HanoiSheet::HanoiSheet(const lessons::WorksheetSetup &setup, support::Language language)
    : Worksheet(setup, language),
      m_small(solutionFor(3, setup.seed)),
      m_tall(solutionFor(4 + setup.seed / 6 % 2, setup.seed + setup.seed / 12))
{}

QSizeF HanoiSheet::exerciseSize(int index) const
{
    constexpr std::array heights{290, 230, 190};
    return {bodyWidth, frameHeight + heights[index]};
}

QString HanoiSheet::title() const
{
    return words(QT_TRANSLATE_NOOP("gui::Worksheet", "The Tower of Hanoi"));
}

QString HanoiSheet::instructions() const
{
    return words(QT_TRANSLATE_NOOP("gui::Worksheet",
                                   "Move one top disc at a time, and never put a disc on "
                                   "a smaller one. Use as few moves as you can."));
}

QString HanoiSheet::task(int index) const
{
    if (index == 2)
        return words(QT_TRANSLATE_NOOP("gui::Worksheet", "Fill in the table."));
    const hanoi::Task &whole = (index == 0 ? m_small : m_tall).task();
    return (index == 0 ? words(QT_TRANSLATE_NOOP(
                "gui::Worksheet", "Move %1 discs from %2 to %3. Draw the tower after each move."))
                       : words(QT_TRANSLATE_NOOP("gui::Worksheet",
                                                 "Move %1 discs from %2 to %3 in three big moves. "
                                                 "Draw each, and count its moves.")))
        .arg(whole.discCount())
        .arg(letterOf(whole.from))
        .arg(letterOf(whole.to));
}

void HanoiSheet::paintBody(QPainter &painter, const QRectF &body, int index, bool isKey) const
{
    constexpr std::array painters{&HanoiSheet::paintMoves, &HanoiSheet::paintStages,
                                  &HanoiSheet::paintTable};
    (this->*painters[index])(painter, body, isKey);
}

/// One frame more than the moves need gives their number away less.
void HanoiSheet::paintMoves(QPainter &painter, const QRectF &body, bool isKey) const
{
    for (int moves = 0; moves < 9; ++moves) {
        const QRectF frame = cellOf(body, 3, 3, moves);
        const bool isDrawn = moves == 0 || (isKey && std::cmp_less_equal(moves, m_small.length()));
        drawLabel(painter, {frame.topLeft(), QSizeF(22, 22)}, QString::number(moves), textFont(14),
                  lightTheme().mutedText);
        drawPegs(painter, frame.adjusted(18, 6, -6, 0),
                 isDrawn ? m_small.positionAfter(moves) : hanoi::Position());
    }
}

void HanoiSheet::paintStages(QPainter &painter, const QRectF &body, bool isKey) const
{
    const QRectF towers = body.adjusted(0, 10, 0, -80);
    for (int stage = 0; stage < 4; ++stage) {
        const hanoi::MoveCount moves = stage == 0 ? 0 : m_tall.phaseEnds()[stage - 1];
        drawPegs(painter, inset(cellOf(towers, 4, 1, stage), 6),
                 stage == 0 || isKey ? m_tall.positionAfter(moves) : hanoi::Position());
    }
    const QRectF sum(body.center().x() - 220, body.bottom() - 60, 440, 48);
    for (int term = 0; term < 4; ++term) {
        const QRectF blank = cellOf(sum, 7, 1, 2 * term);
        drawRounded(painter, blank, Qt::NoBrush, QPen(lightTheme().outline, 1), 6);
        if (isKey)
            drawLabel(
                painter, blank,
                QString::number(term < 3 ? m_tall.task().phases()[term].length() : m_tall.length()),
                codeFont(22), lightTheme().accent);
        if (term < 3)
            drawLabel(painter, cellOf(sum, 7, 1, 2 * term + 1), term < 2 ? "+" : "=", codeFont(22),
                      lightTheme().text);
    }
}

void HanoiSheet::paintTable(QPainter &painter, const QRectF &body, bool isKey) const
{
    constexpr int tallest = 7;
    const std::array headers{words(QT_TRANSLATE_NOOP("gui::Worksheet", "Discs")),
                             words(QT_TRANSLATE_NOOP("gui::Worksheet", "First move, from A to C")),
                             words(QT_TRANSLATE_NOOP("gui::Worksheet", "The sum")),
                             words(QT_TRANSLATE_NOOP("gui::Worksheet", "Fewest moves"))};
    const QRectF table = body.adjusted(110, 4, 0, -4);
    for (int row = 0; row < 4; ++row) {
        QRectF header = cellOf(table, tallest, 4, row * tallest);
        header = {body.left(), header.top(), 104, header.height()};
        drawLabel(painter, header, headers[row], textFont(14), lightTheme().text,
                  Qt::AlignLeft | Qt::AlignVCenter | Qt::TextWordWrap);
        for (int discs = 1; discs <= tallest; ++discs) {
            const hanoi::Solution solution(discs, 3, hanoi::Peg::A, hanoi::Peg::C);
            const std::array cells{
                QString::number(discs), QString("A→%1").arg(letterOf(solution.moveAt(1).to)),
                discs == 1 ? "1" : QString("%1+1+%1").arg(hanoi::towerCost(discs - 1)),
                QString::number(solution.length())};
            const QRectF cell = cellOf(table, tallest, 4, row * tallest + discs - 1);
            const bool isGiven = row == 0 || discs <= 2;
            drawRounded(painter, cell, Qt::NoBrush, QPen(lightTheme().outline, 1), 0);
            if (isGiven || isKey)
                drawLabel(painter, inset(cell, 3), cells[row], textFont(17),
                          isGiven ? lightTheme().text : lightTheme().accent);
        }
    }
}

} // namespace gui
