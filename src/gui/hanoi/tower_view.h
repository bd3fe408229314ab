#pragma once

#include "gui/hanoi/tower_layout.h"
#include "hanoi/replay.h"
#include "hanoi/solution.h"

#include <QPainterPath>
#include <QPropertyAnimation>
#include <QWidget>

#include <chrono>

namespace gui {

/// Draws a position. An animation only shows some discs on their way to where the position
/// already has them, so interrupting it at any moment leaves the picture right.
class TowerView : public QWidget
{
    Q_OBJECT
    Q_PROPERTY(qreal progress READ progress WRITE setProgress)

public:
    struct Scene
    {
        hanoi::Position position;
        int pegCount = 3;
        /// Names the pegs' roles.
        std::optional<hanoi::Task> task{};
        /// Discs larger than this are faded.
        int largestInPlay = hanoi::maxDiscs;
        /// This many of the smallest discs are drawn as one block.
        int blockSize = 0;
        QString blockLabel{};
        /// Stands in for the largest disc's number.
        QString largestLabel{};
        /// The goal is drawn in outline.
        std::optional<hanoi::Position> goal{};
        /// Its outlines are a hint's, and stand out.
        bool marksGoal = false;
        /// The discs are golden, and stand in their temple.
        bool isLegend = false;
        /// Arrows on the base show where this rule lets a disc go.
        hanoi::Rule rule = hanoi::Rule::Classic;
        /// It is drawn as an arrow that is crossed out.
        std::optional<hanoi::StatedMove> refusedMove{};
    };

    explicit TowerView(QWidget *parent = nullptr);

    /// If the new scene is one move, of a disc or of the block, from the old one and a duration is
    /// given, that move is animated.
    void setScene(Scene scene, std::chrono::milliseconds duration = {});
    const Scene &scene() const { return m_scene; }

    /// Changes the speed of a flight under way.
    void retime(std::chrono::milliseconds duration);
    bool isAnimating() const { return m_animation.state() == QAbstractAnimation::Running; }

    TowerLayout towerLayout() const;
    /// Where the disc is drawn at this moment.
    QRectF discRect(int disc) const;

    qreal progress() const { return m_progress; }
    void setProgress(qreal progress);

protected:
    /// A way through the air from a spot, over the peg `via` if any, to the disc's resting place.
    QPainterPath routeHome(int disc, QPointF from, std::optional<hanoi::Peg> via = {}) const;
    void fly(int disc, const QPainterPath &route, std::chrono::milliseconds duration);
    /// Shows the disc at a spot until the next scene or flight.
    void hold(int disc, QPointF spot);
    QPointF drawnSpot(int disc) const;

    void paintEvent(QPaintEvent *event) override;

private:
    struct Flight
    {
        int disc = 0; ///< If it is the block's largest, the block goes with it.
        QPainterPath route;
    };

    void land();
    std::optional<int> discMovedIn(const Scene &next) const;
    void paintFrame(QPainter &painter, const TowerLayout &layout) const;
    void paintRule(QPainter &painter, const TowerLayout &layout) const;
    void paintGoal(QPainter &painter, const TowerLayout &layout) const;
    void paintRefusal(QPainter &painter, const TowerLayout &layout) const;
    void paintDisc(QPainter &painter, const TowerLayout &layout, int disc) const;
    void paintBlock(QPainter &painter, const TowerLayout &layout) const;
    QString roleOf(hanoi::Peg peg) const;

    Scene m_scene;
    std::optional<Flight> m_flight;
    bool m_isLandingHeard = false;
    qreal m_progress = 1;
    QPropertyAnimation m_animation;
};

} // namespace gui
