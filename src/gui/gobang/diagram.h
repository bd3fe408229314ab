#pragma once

#include "gobang/records/markup.h"

#include <QImage>

class QPainter;

namespace gui {

struct DiagramOptions
{
    /// The moves from this one on are numbered. With none, no stone is.
    std::optional<int> firstNumbered = 1;
    bool countsFromOne = false;
    bool isForPrint = false;
    bool isCropped = false;
    QString caption{};

    /// Only the style is kept between runs: for print or not, and cropped or not.
    static DiagramOptions load();
    void store() const;
};

/// A position as a figure for a document. It is drawn in vectors, and the same in every theme.
class Diagram
{
public:
    Diagram(gobang::Game game, std::vector<records::Mark> marks, DiagramOptions options);

    QSize size() const;
    /// Holds the columns and rows that are shown.
    QRect points() const { return m_points; }
    /// Returns the number that a stone shows, if it has one.
    std::optional<int> numberAt(gobang::Point point) const;
    QPointF centreOf(gobang::Point point) const;

    /// This gives 384 dots to the inch, which is enough for print.
    static constexpr int printScale = 4;

    QImage toImage(qreal scale = printScale) const;
    QByteArray toSvg() const;
    QByteArray toPdf() const;

private:
    QRect cropped() const;
    QRectF boardRect() const;
    QRectF captionRect() const;
    void paint(QPainter &painter) const;
    void paintGrid(QPainter &painter) const;
    void paintStoneAt(QPainter &painter, gobang::Point point, gobang::Colour colour) const;
    void paintMark(QPainter &painter, const records::Mark &mark) const;
    QColor paper() const;

    gobang::Game m_game;
    std::vector<records::Mark> m_marks;
    DiagramOptions m_options;
    QRect m_points;
};

} // namespace gui
