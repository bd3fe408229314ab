#pragma once

#include "gobang/rules/match_state.h"

#include <QTimer>
#include <QWidget>

namespace gui {

/// One seat: its colour, name, wins and clock, lit while it is to act.
class PlayerCard : public QWidget
{
    Q_OBJECT

public:
    explicit PlayerCard(QWidget *parent = nullptr);

    void setSeat(const gobang::MatchState &state, gobang::Seat seat, const QString &name);
    /// Makes it a tall card that stands beside the board, for a class to read.
    void standUpright();

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintLying(QPainter &painter) const;
    void paintUpright(QPainter &painter) const;
    void paintFrame(QPainter &painter, const QRectF &card, QPointF stone, qreal radius) const;
    void paintName(QPainter &painter, const QRectF &place, qreal size, int flags) const;
    void paintClock(QPainter &painter, const QRectF &place, qreal size, int flags) const;
    QString wins() const;

    bool m_isUpright = false;
    gobang::Seat m_seat = gobang::Seat::First;
    QString m_name;
    std::optional<gobang::Colour> m_colour; ///< It is empty until the opening has settled it.
    bool m_isToAct = false;
    int m_wins = 0;
    std::optional<gobang::Clocks> m_clocks;
    QTimer m_tick;
};

} // namespace gui
