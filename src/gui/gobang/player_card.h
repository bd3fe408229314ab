#pragma once

#include "gobang/rules/match_state.h"

#include <QTimer>
#include <QWidget>

namespace gui {

/// One seat: its player, colour and clock, lit while it is to act.
class PlayerCard : public QWidget
{
    Q_OBJECT

public:
    struct Player
    {
        QString name;
        QString standing; ///< This is the score, or the level and the score.
        QString face{};   ///< It names a drawing. Without one, the stone takes its place.
    };

    explicit PlayerCard(QWidget *parent = nullptr);

    void setSeat(const gobang::MatchState &state, gobang::Seat seat, Player player);
    /// With room to spare, a face goes above the name instead of beside it.
    void setSize(int textSize, bool hasRoom);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    bool isPortrait() const { return m_hasRoom && !m_player.face.isEmpty(); }
    void paintPortrait(QPainter &painter) const;
    void paintRow(QPainter &painter) const;
    void paintClock(QPainter &painter, const QRectF &place, int flags) const;

    int m_textSize = 1;
    bool m_hasRoom = false;
    gobang::Seat m_seat = gobang::Seat::First;
    Player m_player;
    std::optional<gobang::Colour> m_colour; ///< It is empty until the opening has settled it.
    bool m_isToAct = false;
    std::optional<gobang::Clocks> m_clocks;
    QTimer m_tick;
};

} // namespace gui
