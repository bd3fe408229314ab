#pragma once

#include "gobang/rules/game.h"

#include <QPainter>

namespace gui {

/// The coach's mark on an empty point. Without a text it is a star.
struct Advice
{
    enum class Kind : std::uint8_t { Best, Other, Mistake };

    gobang::Point point;
    QString text{};
    Kind kind = Kind::Best;
};

/// What a board shows.
struct BoardScene
{
    gobang::Game game;
    bool showsNumbers = false;
    bool marksThreats = false;
    std::vector<std::pair<gobang::Point, QString>> labels{};
    /// The rows that explain a refused foul.
    std::vector<gobang::Row> foulLines{};
    std::vector<Advice> advice{};
    /// Moves that may follow, shown as flat, numbered stones.
    std::vector<gobang::Point> outlook{};
};

void paintStone(QPainter &painter, QPointF centre, qreal radius, gobang::Colour colour);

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

    void paint(QPainter &painter, const BoardScene &scene) const;

private:
    void paintWood(QPainter &painter) const;
    void paintGrid(QPainter &painter) const;
    void paintRow(QPainter &painter, const gobang::Row &row, const QPen &pen) const;
    void paintMoveMarks(QPainter &painter, const BoardScene &scene) const;
    void paintFouls(QPainter &painter, const gobang::Game &game) const;
    void paintLabel(QPainter &painter, gobang::Point point, const QString &text) const;
    void paintAdvice(QPainter &painter, const Advice &advice) const;
    void paintOutlook(QPainter &painter, const BoardScene &scene) const;

    int m_size;
    qreal m_pitch;
    QRectF m_wood;
    QPointF m_origin; ///< The centre of the point a1, in pixels.
};

} // namespace gui
