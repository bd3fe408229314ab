#include "gui/gobang/board_view.h"

#include "gui/common/painting.h"
#include "gui/common/text.h"
#include "gui/gobang/gobang_words.h"

#include <QMouseEvent>

using gobang::Point;

namespace gui {

BoardView::BoardView(QWidget *parent) : QWidget(parent)
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
}

void BoardView::setScene(BoardScene scene, std::optional<gobang::Colour> ghost)
{
    if (scene.game == m_scene.game)
        scene.foulLines = m_scene.foulLines;
    else
        animateTo(scene.game);
    m_scene = std::move(scene);
    m_ghost = ghost;
    if (m_aim && !m_scene.game.board().contains(*m_aim) && m_typed.isEmpty())
        m_aim.reset();
    describe();
    update();
}

void BoardView::showFoulLines(std::vector<gobang::Row> lines)
{
    m_scene.foulLines = std::move(lines);
    update();
}

QImage BoardView::toImage() const
{
    QImage image(1200, 1200, QImage::Format_RGB32);
    image.fill(theme().surface);
    QPainter painter(&image);
    painterFor(image.rect()).paint(painter, m_scene);
    return image;
}

void BoardView::paintEvent(QPaintEvent *)
{
    const BoardPainter board = painterFor(rect());
    QPainter painter(this);
    board.paint(painter, m_scene, motion());

    if (m_aim && m_ghost && !m_scene.game.check(m_aim)) {
        painter.setOpacity(0.5);
        paintStone(painter, board.centreOf(*m_aim), board.stoneRadius(), *m_ghost);
        painter.setOpacity(1);
    }
    if (m_aim && m_isPinned && m_scene.game.board().contains(*m_aim))
        drawRounded(painter, squareAround(board.centreOf(*m_aim), board.pitch() * 0.53),
                    Qt::NoBrush, QPen(lightTheme().accent, 3), 6);
    if (!m_typed.isEmpty()) {
        const QRectF tag(1, 1, 4 * theme().headingSize, 2 * theme().headingSize);
        drawRounded(painter, tag, theme().highlight, QPen(theme().highlightEdge, 1.5));
        drawLabel(painter, tag, m_typed.toUpper(), codeFont(theme().headingSize, QFont::Bold));
    }
}

void BoardView::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_confirmsTaps || !m_isPinned)
        aim(pointAt(event->position()), false);
}

void BoardView::mouseReleaseEvent(QMouseEvent *event)
{
    const auto point = pointAt(event->position());
    if (event->button() != Qt::LeftButton)
        return;
    m_typed.clear();
    const bool chooses = point && (!m_confirmsTaps || (m_isPinned && m_aim == point));
    aim(chooses ? std::nullopt : point, point && !chooses);
    if (chooses)
        emit chosen(*point);
}

void BoardView::wheelEvent(QWheelEvent *event)
{
    m_wheelAngle -= event->angleDelta().y();
    const int steps = m_wheelAngle / QWheelEvent::DefaultDeltasPerStep;
    m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
    if (steps != 0)
        emit wheeled(steps);
}

void BoardView::leaveEvent(QEvent *)
{
    if (!m_isPinned)
        aim(std::nullopt, false);
}

void BoardView::keyPressEvent(QKeyEvent *event)
{
    switch (event->key()) {
    case Qt::Key_Left: moveAim({-1, 0}); break;
    case Qt::Key_Right: moveAim({1, 0}); break;
    case Qt::Key_Up: moveAim({0, 1}); break;
    case Qt::Key_Down: moveAim({0, -1}); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        m_typed.clear();
        if (m_aim)
            emit chosen(*m_aim);
        break;
    case Qt::Key_Escape:
    case Qt::Key_Backspace:
        m_typed.clear();
        aim(std::nullopt, false);
        break;
    default:
        if (!type(asTyped(event->text()).toLower()))
            QWidget::keyPressEvent(event);
    }
    update();
}

std::optional<Point> BoardView::pointAt(QPointF pixel) const
{
    const Point point = painterFor(rect()).pointAt(pixel);
    return m_scene.game.board().contains(point) ? std::optional(point) : std::nullopt;
}

void BoardView::aim(std::optional<Point> point, bool isPinned)
{
    if (point == m_aim && isPinned == m_isPinned)
        return;
    m_aim = point;
    // A passing pointer is not described.
    if (std::exchange(m_isPinned, isPinned) || isPinned)
        describe();
    update();
}

void BoardView::animateTo(const gobang::Game &next)
{
    using namespace std::chrono_literals;
    const std::vector<gobang::Move> &before = m_scene.game.moves();
    const bool isNextMove = isVisible() && next.moves().size() == before.size() + 1
                            && std::equal(before.begin(), before.end(), next.moves().begin());
    m_landing.start(isNextMove ? 140ms : 0ms);
    m_glow.start(isNextMove && next.winningRow() ? 1100ms : 0ms);
}

void BoardView::describe()
{
    setAccessibleDescription(
        GobangWords::position(m_scene.game, m_isPinned ? m_aim : std::nullopt));
}

void BoardView::moveAim(Point direction)
{
    const gobang::Board &board = m_scene.game.board();
    m_typed.clear();
    if (!m_aim || !board.contains(*m_aim))
        aim(Point{board.size() / 2, board.size() / 2}, true);
    else if (board.contains(m_aim->moved(direction, 1)))
        aim(m_aim->moved(direction, 1), true);
}

/// A letter starts a point, and digits go on with it. Enter is needed, since h1 may become h12.
bool BoardView::type(const QString &text)
{
    if (text.size() != 1)
        return false;
    if (text[0] >= u'a' && text[0] <= u'z')
        m_typed = text;
    else if (text[0].isDigit() && !m_typed.isEmpty() && m_typed.size() < 3)
        m_typed += text;
    else
        return false;
    aim(gobang::parsePoint(m_typed.toStdString()), true);
    return true;
}

} // namespace gui
