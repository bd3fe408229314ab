#pragma once

#include "gui/common/motion.h"
#include "gui/gobang/board_painter.h"

#include <QWidget>

namespace gui {

/// Shows a board, and turns a click, a tap, the cursor keys or a typed "h8" into a chosen point.
class BoardView : public QWidget
{
    Q_OBJECT

public:
    explicit BoardView(QWidget *parent = nullptr);

    /// `ghost` is the stone that choosing a point would place.
    void setScene(BoardScene scene, std::optional<gobang::Colour> ghost);
    const BoardScene &scene() const { return m_scene; }
    void showFoulLines(std::vector<gobang::Row> lines);

    /// Whether a first tap only aims, and a second on the same point chooses.
    void setConfirmsTaps(bool confirms) { m_confirmsTaps = confirms; }

    QPointF centreOf(gobang::Point point) const { return painterFor(rect()).centreOf(point); }
    BoardMotion motion() const { return {m_landing.progress(), m_glow.progress()}; }
    QImage toImage() const;

signals:
    /// Only a typed point can lie off the board.
    void chosen(gobang::Point point);
    /// A notch of the wheel towards the user is one step forward.
    void wheeled(int steps);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    BoardPainter painterFor(const QRectF &area) const
    {
        return {area, m_scene.game.board().size()};
    }
    std::optional<gobang::Point> pointAt(QPointF pixel) const;
    void aim(std::optional<gobang::Point> point, bool isPinned);
    void animateTo(const gobang::Game &next);
    void describe();
    void moveAim(gobang::Point direction);
    bool type(const QString &text);

    BoardScene m_scene;
    std::optional<gobang::Colour> m_ghost;
    bool m_confirmsTaps = false;
    std::optional<gobang::Point> m_aim;
    bool m_isPinned = false; ///< Aimed by a tap or by keys, not by a passing pointer.
    QString m_typed;
    int m_wheelAngle = 0; ///< A touchpad sends a notch in many parts.
    Motion m_landing{this, QEasingCurve::InQuad};
    Motion m_glow{this};
};

} // namespace gui
