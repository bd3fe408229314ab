#pragma once

#include "gobang/records/markup.h"
#include "gobang/teaching/figure.h"

#include <QPainter>

namespace gui {

/// The coach's mark on an empty point: a star, a tag with its text, a warning triangle or a tick.
/// None is round, since it would be taken for a stone.
struct Advice
{
    enum class Kind : std::uint8_t { Best, Other, Mistake, Found };

    gobang::Point point;
    QString text{};
    Kind kind = Kind::Best;
};

/// What a board shows.
struct BoardScene
{
    /// When Renju's crosses are drawn. They are hidden while a learner has to find those points.
    enum class Fouls : std::uint8_t { OnBlacksTurn, Always, Hidden };

    gobang::Game game;
    bool showsNumbers = false;
    bool marksThreats = false;
    std::vector<std::pair<gobang::Point, QString>> labels{};
    /// The rows that explain a refused foul.
    std::vector<gobang::Row> foulLines{};
    std::vector<Advice> advice{};
    /// Moves that may follow, shown as numbered tiles.
    std::vector<gobang::Point> outlook{};
    teaching::Figure figure{};
    Fouls fouls = Fouls::OnBlacksTurn;
    std::vector<records::Mark> marks{};

    bool isMarked(gobang::Point point) const
    {
        return std::ranges::count(marks, point, &records::Mark::point) > 0;
    }
};

/// How far the last stone has landed, and how far the glow has run along a winning row.
struct BoardMotion
{
    qreal landing = 1;
    qreal glow = 1;
};

void paintStone(QPainter &painter, QPointF centre, qreal radius, gobang::Colour colour);
/// It has a ring, or a black one would be lost in a dark scheme. No colour leaves a dashed ring.
void paintStoneOnCard(QPainter &painter, QPointF centre, qreal radius,
                      std::optional<gobang::Colour> colour);

std::vector<gobang::Point> starPoints(int size);

/// Paints a board as large as fits into an area, and knows where its points lie.
class BoardPainter
{
public:
    BoardPainter(const QRectF &area, int size);

    qreal pitch() const { return m_pitch; }
    qreal stoneRadius() const { return 0.46 * m_pitch; }
    QPointF centreOf(gobang::Point point) const;
    /// The nearest point, which may lie off the board.
    gobang::Point pointAt(QPointF pixel) const;

    void paint(QPainter &painter, const BoardScene &scene, BoardMotion motion = {}) const;

private:
    void paintGrid(QPainter &painter) const;
    void paintCoordinates(QPainter &painter) const;
    void paintStones(QPainter &painter, const gobang::Game &game, qreal landing) const;
    void paintGlow(QPainter &painter, const gobang::Row &row, qreal progress) const;
    QPainterPath outlineOf(const gobang::Row &row) const;
    void paintRow(QPainter &painter, const gobang::Row &row, const QPen &pen,
                  const QBrush &fill = {}) const;
    void paintFigure(QPainter &painter, const BoardScene &scene) const;
    void paintMoveMarks(QPainter &painter, const BoardScene &scene) const;
    void paintFouls(QPainter &painter, const BoardScene &scene) const;
    void paintLabel(QPainter &painter, gobang::Point point, const QString &text) const;
    void paintMark(QPainter &painter, const records::Mark &mark, const gobang::Board &board) const;
    void paintAdvice(QPainter &painter, const Advice &advice) const;
    void paintOutlook(QPainter &painter, const BoardScene &scene) const;

    int m_size;
    QRectF m_wood;
    qreal m_pitch = 1;
    QPointF m_origin; ///< The centre of the point a1, in pixels.
};

} // namespace gui
