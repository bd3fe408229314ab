#pragma once

#include "gobang/match_state.h"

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
    QSize sizeHint() const override { return {200, 64}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    gobang::Seat m_seat = gobang::Seat::Host;
    QString m_name;
    std::optional<gobang::Colour> m_colour; ///< None before Swap2 has settled it.
    bool m_isToAct = false;
    int m_wins = 0;
    std::optional<gobang::Clocks> m_clocks;
    QTimer m_tick;
};

} // namespace gui
