#pragma once

#include "gobang/rules/action.h"

namespace gobang {

/// A series of games between two seats. Every change goes through apply().
class Match
{
public:
    explicit Match(MatchState state = {});

    const MatchState &state() const { return m_state; }
    /// Returns when the caller should apply CheckClock, if a clock is running.
    std::optional<Instant> deadline() const;

    /// Carries out the action, or changes nothing and says why. If a clock has run out by `time`,
    /// that ends the game, and a player's action comes too late to count.
    std::optional<Refusal> apply(Seat seat, const Action &action, Instant time);

private:
    using Verdict = std::optional<Refusal>;

    Verdict handle(Seat seat, const action::Play &play);
    Verdict handle(Seat seat, const action::Agree &agree);
    Verdict handle(Seat seat, const action::Refuse &refuse);
    Verdict handle(Seat seat, const action::PutStep &step);
    Verdict handle(Seat seat, const action::Choose &choose);
    Verdict handle(Seat seat, const action::NameCount &name);
    Verdict handle(Seat seat, const action::Undo &undo);
    Verdict handle(Seat seat, const action::Draw &draw);
    Verdict handle(Seat seat, const action::Resign &resign);
    Verdict handle(Seat seat, const action::Leave &leave);
    Verdict handle(Seat seat, const action::Pause &pause);
    static Verdict handle(Seat seat, const action::CheckClock &check);
    Verdict handle(Seat seat, const action::SwapSides &swap);

    Verdict checkTurn(Seat seat, Revision revision) const;
    Verdict checkOpeningPoint(Point point) const;
    void offerFifth(Point point);
    Verdict openOffer(Seat seat, Offer::Kind kind, const Terms &terms = {});
    bool mayAnswer(Seat seat, std::int64_t offer) const;
    void creditTurn(Seat seat);
    void takeBack(Seat seat);
    void forfeit(Seat seat, Ending ending);
    void advance();
    void runClocks(Instant time);

    MatchState m_state;
    std::int64_t m_offerCount = 0;
};

} // namespace gobang
