#include "gui/common/icons.h"

#include "gui/common/painting.h"

#include <QIconEngine>
#include <QPainterPath>

#include <cmath>

namespace gui {
namespace {

/// Draws on a grid of 24 units, with round strokes 2 wide.
class Pen
{
public:
    Pen(QPainter &painter, const QColor &ink) : m_painter(painter), m_ink(ink)
    {
        painter.setPen(QPen(ink, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(Qt::NoBrush);
    }

    void draw(Glyph glyph);

private:
    void stroke(const QList<QPointF> &points) { m_painter.drawPolyline(QPolygonF(points)); }
    void solid(const QList<QPointF> &points)
    {
        m_painter.setBrush(m_ink);
        m_painter.drawPolygon(QPolygonF(points));
        m_painter.setBrush(Qt::NoBrush);
    }
    void dots(const QList<QPointF> &centres, qreal radius)
    {
        for (const QPointF centre : centres)
            drawCard(m_painter, squareAround(centre, radius), m_ink, Qt::NoPen, radius);
    }
    void mirrored(Glyph glyph)
    {
        m_painter.setTransform(QTransform(-1, 0, 0, 1, 24, 0), true);
        draw(glyph);
    }
    void tower();
    void spiral();

    QPainter &m_painter;
    QColor m_ink;
};

void Pen::draw(Glyph glyph)
{
    switch (glyph) {
    case Glyph::Logo:
        drawCard(m_painter, {0.5, 0.5, 23, 23}, lightTheme().accent, Qt::NoPen, 5);
        drawCard(m_painter, squareAround({12, 6.6}, 2.8), theme().whiteStone, Qt::NoPen, 2.8);
        drawCard(m_painter, {6.5, 10.4, 11, 4}, theme().seriesColour(2), Qt::NoPen, 2);
        drawCard(m_painter, {3.5, 15.4, 17, 4}, theme().seriesColour(0), Qt::NoPen, 2);
        break;
    case Glyph::Hanoi: tower(); break;
    case Glyph::Kaprekar: spiral(); break;
    case Glyph::Gobang:
        dots({{7, 7}, {17, 17}}, 4.7);
        m_painter.setPen(QPen(m_ink, 1.5));
        m_painter.drawEllipse(QPointF(17, 7), 3.9, 3.9);
        m_painter.drawEllipse(QPointF(7, 17), 3.9, 3.9);
        break;
    case Glyph::Play: solid({{7, 5}, {19, 12}, {7, 19}}); break;
    case Glyph::Pause:
        solid({{7, 5}, {9, 5}, {9, 19}, {7, 19}});
        solid({{15, 5}, {17, 5}, {17, 19}, {15, 19}});
        break;
    case Glyph::Back: stroke({{15, 5}, {8, 12}, {15, 19}}); break;
    case Glyph::Forward: mirrored(Glyph::Back); break;
    case Glyph::ToStart:
        stroke({{6, 5}, {6, 19}});
        stroke({{18, 5}, {11, 12}, {18, 19}});
        break;
    case Glyph::ToEnd: mirrored(Glyph::ToStart); break;
    case Glyph::Undo:
        stroke({{8, 4}, {4, 8}, {8, 12}});
        stroke({{4, 8}, {14, 8}});
        m_painter.drawArc(QRectF(8, 8, 12, 12), 90 * 16, -180 * 16);
        stroke({{14, 20}, {9, 20}});
        break;
    case Glyph::Redo: mirrored(Glyph::Undo); break;
    case Glyph::Plus: stroke({{12, 5}, {12, 19}}); [[fallthrough]];
    case Glyph::Minus: stroke({{5, 12}, {19, 12}}); break;
    case Glyph::Up: stroke({{5, 15}, {12, 8}, {19, 15}}); break;
    case Glyph::Down: stroke({{5, 9}, {12, 16}, {19, 9}}); break;
    case Glyph::Tick: stroke({{6, 12.5}, {10.5, 17}, {18, 8}}); break;
    case Glyph::Close:
        stroke({{6, 6}, {18, 18}});
        stroke({{18, 6}, {6, 18}});
        break;
    case Glyph::Flag: stroke({{6, 21}, {6, 4}, {19, 4}, {16, 8.5}, {19, 13}, {6, 13}}); break;
    case Glyph::Hint:
        m_painter.drawArc(QRectF(5.5, 2.5, 13, 13), -55 * 16, 290 * 16);
        stroke({{8.3, 14.4}, {9, 17.5}, {15, 17.5}, {15.7, 14.4}});
        stroke({{10, 21}, {14, 21}});
        break;
    case Glyph::Dice:
        m_painter.drawRoundedRect(QRectF(3, 3, 18, 18), 4, 4);
        dots({{8, 8}, {16, 8}, {12, 12}, {8, 16}, {16, 16}}, 1.5);
        break;
    case Glyph::Keypad:
        for (const qreal y : {5, 12, 19})
            dots({{5, y}, {12, y}, {19, y}}, 2.2);
        break;
    case Glyph::Erase:
        stroke({{2, 12}, {8, 5}, {22, 5}, {22, 19}, {8, 19}, {2, 12}});
        stroke({{11.5, 9}, {17.5, 15}});
        stroke({{17.5, 9}, {11.5, 15}});
        break;
    case Glyph::Bell:
        m_painter.drawArc(QRectF(6, 3, 12, 12), 0, 180 * 16);
        stroke({{6, 9}, {6, 14}, {4, 17.5}, {20, 17.5}, {18, 14}, {18, 9}});
        dots({{12, 20.5}}, 1.8);
        break;
    case Glyph::Info:
        m_painter.drawEllipse(QPointF(12, 12), 10, 10);
        stroke({{12, 11}, {12, 17}});
        dots({{12, 7.3}}, 1.4);
        break;
    case Glyph::Warning:
        stroke({{12, 3}, {22, 21}, {2, 21}, {12, 3}});
        stroke({{12, 10}, {12, 14}});
        dots({{12, 17.5}}, 1.3);
        break;
    case Glyph::Present:
        m_painter.drawRoundedRect(QRectF(2, 3, 20, 14), 2, 2);
        stroke({{8, 21.5}, {12, 17}, {16, 21.5}});
        solid({{10.5, 7.8}, {14.3, 10}, {10.5, 12.2}});
        break;
    case Glyph::Menu:
        for (const qreal y : {6, 12, 18})
            stroke({{4, y}, {20, y}});
        break;
    case Glyph::Options:
        stroke({{3, 7}, {21, 7}});
        stroke({{3, 17}, {21, 17}});
        dots({{9, 7}, {15, 17}}, 3.2);
        break;
    case Glyph::Blank:
        stroke({{8, 21.5}, {12, 17}, {16, 21.5}});
        drawCard(m_painter, {1, 2, 22, 16}, m_ink, Qt::NoPen, 3);
        break;
    case Glyph::BlackStone:
    case Glyph::WhiteStone:
        drawCard(m_painter, squareAround({12, 12}, 9),
                 glyph == Glyph::BlackStone ? theme().blackStone : theme().whiteStone,
                 QPen(theme().outline, 1.5), 9);
        break;
    }
}

void Pen::tower()
{
    stroke({{12, 3}, {12, 17}});
    for (int disc = 0; disc < 3; ++disc) {
        const QSizeF size(9 + 6 * disc, 4.3);
        drawCard(m_painter, rectAround({12, 8.2 + 5.5 * disc}, size), m_ink, Qt::NoPen, 2);
    }
}

void Pen::spiral()
{
    QList<QPointF> points;
    for (int step = 0; step <= 64; ++step) {
        const qreal angle = step / 5.0;
        points << QPointF(11.3, 12)
                      + QPointF(std::cos(angle), std::sin(angle)) * (0.8 + angle * 0.76);
    }
    stroke(points);
}

class GlyphEngine : public QIconEngine
{
public:
    GlyphEngine(Glyph glyph, Theme::Ink ink) : m_glyph(glyph), m_ink(ink) {}

    QIconEngine *clone() const override { return new GlyphEngine(m_glyph, m_ink); }

    QList<QSize> availableSizes(QIcon::Mode, QIcon::State) override
    {
        return {{16, 16}, {32, 32}, {64, 64}, {128, 128}};
    }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State) override
    {
        const qreal side = std::min(rect.width(), rect.height());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(squareAround(QRectF(rect).center(), side / 2).topLeft());
        painter->scale(side / 24, side / 24);
        Pen(*painter, mode == QIcon::Disabled ? theme().disabledText : theme().*m_ink)
            .draw(m_glyph);
        painter->restore();
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    Glyph m_glyph;
    Theme::Ink m_ink;
};

} // namespace

QIcon icon(Glyph glyph, Theme::Ink ink)
{
    return QIcon(new GlyphEngine(glyph, ink));
}

} // namespace gui
