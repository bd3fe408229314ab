#include "gui/gobang/diagram.h"

#include "gui/common/painting.h"
#include "gui/common/pdf.h"
#include "gui/gobang/board_painter.h"
#include "gui/gobang/mark_painter.h"
#include "support/settings.h"

#include <QBuffer>
#include <QSvgGenerator>

using namespace gobang;

namespace gui {
namespace {

/// Lengths are in pixels at 96 to the inch.
constexpr int dotsPerInch = 96;
constexpr qreal spacing = 32;
/// These reach from the outermost lines to the edge. The coordinates are in the wider one.
constexpr qreal wideRim = 1.3 * spacing;
constexpr qreal narrowRim = 0.7 * spacing;
constexpr int captionSize = 15;
/// A cropped diagram keeps this many empty lines around the stones.
constexpr int cropMargin = 2;

constexpr auto forPrintKey = "diagram/forPrint";
constexpr auto croppedKey = "diagram/cropped";

QColor contrastTo(std::optional<Colour> stone)
{
    return stone == Colour::Black ? Qt::white : Qt::black;
}

/// Outlines stay centred on a computer that lacks the font.
void drawCentred(QPainter &painter, QPointF centre, const QString &text, qreal size,
                 const QColor &ink)
{
    constexpr qreal largeSize = 100;
    QPainterPath glyphs;
    glyphs.addText(0, 0, textFont(largeSize, QFont::DemiBold), text);
    const QRectF bounds = glyphs.boundingRect();
    const qreal scale = std::min(size / largeSize, 0.76 * spacing / std::max(1.0, bounds.width()));
    glyphs.translate(-bounds.center());
    painter.fillPath(QTransform(scale, 0, 0, scale, centre.x(), centre.y()).map(glyphs), ink);
}

/// XML cannot hold control characters.
QString printable(const QString &text)
{
    return text.simplified().removeIf([](QChar symbol) {
        return symbol.category() == QChar::Other_Control || symbol.isNonCharacter();
    });
}

} // namespace

DiagramOptions DiagramOptions::load()
{
    return {.isForPrint = support::setting(forPrintKey).toBool(),
            .isCropped = support::setting(croppedKey).toBool()};
}

void DiagramOptions::store() const
{
    support::storeSettings({{forPrintKey, isForPrint}, {croppedKey, isCropped}});
}

Diagram::Diagram(Game game, std::vector<records::Mark> marks, DiagramOptions options)
    : m_game(std::move(game)),
      m_marks(std::move(marks)),
      m_options(std::move(options)),
      m_points(0, 0, m_game.board().size(), m_game.board().size())
{
    m_options.caption = printable(m_options.caption);
    if (m_options.isCropped)
        m_points = cropped();
}

QSize Diagram::size() const
{
    return boardRect().united(captionRect()).toAlignedRect().size();
}

std::optional<int> Diagram::numberAt(Point point) const
{
    const auto move = std::ranges::find(m_game.moves(), point);
    const int number = static_cast<int>(move - m_game.moves().begin()) + 1;
    if (move == m_game.moves().end() || !m_options.firstNumbered
        || number < *m_options.firstNumbered)
        return std::nullopt;
    return m_options.countsFromOne ? number - *m_options.firstNumbered + 1 : number;
}

QPointF Diagram::centreOf(Point point) const
{
    return {wideRim + (point.column - m_points.left()) * spacing,
            narrowRim + (m_points.bottom() - point.row) * spacing};
}

QImage Diagram::toImage(qreal scale) const
{
    QImage image(size() * scale, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(scale, scale);
    paint(painter);
    painter.end();
    // A document then gives it the same size at any scale.
    const int dotsPerMetre = qRound(scale * dotsPerInch / 0.0254);
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    return image;
}

QByteArray Diagram::toSvg() const
{
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(dotsPerInch);
    generator.setSize(size());
    generator.setViewBox(QRect({}, size()));
    QPainter painter(&generator);
    paint(painter);
    painter.end();
    return buffer.data();
}

QByteArray Diagram::toPdf() const
{
    const QPageSize paper(QSizeF(size()) / dotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch);
    return pdfOf(m_options.caption, paper, size().width(),
                 [this](QPainter &painter, QPagedPaintDevice &) { paint(painter); });
}

QRect Diagram::cropped() const
{
    QRect used;
    m_game.board().forEachPoint([&](Point point) {
        if (m_game.board().at(point)
            || std::ranges::count(m_marks, point, &records::Mark::point) > 0)
            used |= QRect(point.column, point.row, 1, 1);
    });
    return used.isEmpty() ? m_points : m_points & (used + (QMargins() + cropMargin));
}

QRectF Diagram::boardRect() const
{
    return {{0, 0}, centreOf({m_points.right(), m_points.top()}) + QPointF(narrowRim, wideRim)};
}

QRectF Diagram::captionRect() const
{
    const QRectF board = boardRect();
    const int height =
        wrappedHeight(textFont(captionSize), m_options.caption, static_cast<int>(board.width()));
    return {board.bottomLeft(), QSizeF(board.width(), height == 0 ? 0 : height + captionSize)};
}

void Diagram::paint(QPainter &painter) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRect({}, size()), Qt::white);
    drawRounded(painter, boardRect(), paper(), Qt::NoPen, spacing / 5);
    paintGrid(painter);
    m_game.board().forEachPoint([&](Point point) {
        if (const auto stone = m_game.board().at(point))
            paintStoneAt(painter, point, *stone);
    });
    for (const records::Mark &mark : m_marks)
        paintMark(painter, mark);
    drawLabel(painter, captionRect(), m_options.caption, textFont(captionSize), Qt::black,
              Qt::AlignCenter | Qt::TextWordWrap);
}

void Diagram::paintGrid(QPainter &painter) const
{
    const int last = m_game.board().size() - 1;
    const QColor ink = m_options.isForPrint ? Qt::black : lightTheme().woodInk;
    // Where the board goes on past the crop, its lines run out a little.
    const auto overhang = [last](int line) {
        return line == 0 || line == last ? 0 : 0.4 * spacing;
    };
    const QRectF grid = QRectF(centreOf({m_points.left(), m_points.bottom()}),
                               centreOf({m_points.right(), m_points.top()}))
                            .adjusted(-overhang(m_points.left()), -overhang(m_points.bottom()),
                                      overhang(m_points.right()), overhang(m_points.top()));
    const auto draw = [&](int line, const QLineF &stroke, QPointF labelAt, const QString &label) {
        painter.setPen(QPen(ink, line == 0 || line == last ? 2 : 0.8));
        painter.drawLine(stroke);
        drawCentred(painter, labelAt, label, 0.38 * spacing, ink);
    };
    const qreal away = 0.42 * spacing;
    for (int column = m_points.left(); column <= m_points.right(); ++column) {
        const qreal x = centreOf({column, 0}).x();
        draw(column, {x, grid.top(), x, grid.bottom()}, {x, boardRect().bottom() - away},
             QChar('A' + column));
    }
    for (int row = m_points.top(); row <= m_points.bottom(); ++row) {
        const qreal y = centreOf({0, row}).y();
        draw(row, {grid.left(), y, grid.right(), y}, {away, y}, QString::number(row + 1));
    }
    for (const Point star : starPoints(last + 1)) {
        if (m_points.contains(star.column, star.row))
            drawPill(painter, squareAround(centreOf(star), spacing / 11), ink);
    }
}

void Diagram::paintStoneAt(QPainter &painter, Point point, Colour colour) const
{
    const QPointF centre = centreOf(point);
    const qreal radius = 0.47 * spacing;
    const bool isBlack = colour == Colour::Black;
    QRadialGradient shade(centre - QPointF(0.35, 0.4) * radius, 1.5 * radius);
    shade.setStops({{0, isBlack ? QColor(0x5A6272) : Qt::white},
                    {isBlack ? 0.6 : 1,
                     isBlack ? lightTheme().blackStone : lightTheme().whiteStone.darker(115)}});
    painter.setBrush(m_options.isForPrint ? QBrush(contrastTo(opposite(colour))) : QBrush(shade));
    painter.setPen(QPen(Qt::black, m_options.isForPrint ? 1.2 : 0.6));
    painter.drawEllipse(centre, radius, radius);
    if (const auto number = numberAt(point);
        number && std::ranges::count(m_marks, point, &records::Mark::point) == 0)
        drawCentred(painter, centre, QString::number(*number), spacing / 2, contrastTo(colour));
}

void Diagram::paintMark(QPainter &painter, const records::Mark &mark) const
{
    const QPointF centre = centreOf(mark.point);
    const std::optional<Colour> stone = m_game.board().at(mark.point);
    if (!stone)
        painter.fillRect(squareAround(centre, 0.38 * spacing), paper());
    if (mark.shape == records::Mark::Shape::Label)
        drawCentred(painter, centre, printable(mark.text).left(4), 0.58 * spacing,
                    contrastTo(stone));
    else
        painter.strokePath(
            outlineOf(mark.shape, centre, spacing),
            QPen(contrastTo(stone), spacing / 16, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

QColor Diagram::paper() const
{
    return m_options.isForPrint ? Qt::white : lightTheme().wood;
}

} // namespace gui
