#include "gobang/match.h"

namespace gobang {
namespace {

Refusal refusalFor(MoveFault fault)
{
    switch (fault) {
    case MoveFault::GameOver: return Refusal::NotYourTurn;
    case MoveFault::OffBoard: return Refusal::OffBoard;
    case MoveFault::Occupied: return Refusal::Occupied;
    case MoveFault::Forbidden: break;
    }
    return Refusal::Forbidden;
}

} // namespace

Phase MatchState::phase() const
{
    if (gameNumber == 0)
        return Phase::Waiting;
    return game.outcome() ? Phase::Over : Phase::Playing;
}

std::optional<Seat> MatchState::seatToMove() const
{
    return phase() == Phase::Playing ? std::optional(seatOf(game.toMove())) : std::nullopt;
}

Match::Match(Game game, Seat black) : m_state{1, 1, std::move(game), black, std::nullopt} {}

std::optional<Refusal> Match::apply(Seat seat, const Action &action)
{
    return std::visit([&](const auto &which) { return handle(seat, which); }, action);
}

Match::Verdict Match::handle(Seat seat, const action::Play &play)
{
    if (!isPlayable(play.terms.rule, play.terms.size))
        return Refusal::UnplayableTerms;
    if (m_state.phase() == Phase::Playing)
        return Refusal::GameInProgress;
    return openOffer(seat, Offer::Kind::Play, play.terms);
}

Match::Verdict Match::handle(Seat seat, const action::Agree &agree)
{
    if (!mayAnswer(seat, agree.offer))
        return Refusal::Stale;

    const Offer offer = *m_state.offer;
    switch (offer.kind) {
    case Offer::Kind::Play:
        m_state.game = Game({Board(offer.terms.size), offer.terms.rule});
        m_state.black = offer.terms.colour == Colour::Black ? offer.by : seat;
        ++m_state.gameNumber;
        break;
    case Offer::Kind::Undo:
        m_state.game.rewindTo(*m_state.game.lastMoveOf(m_state.colourOf(offer.by)));
        break;
    case Offer::Kind::Draw: m_state.game.conclude({std::nullopt, Ending::Agreement}); break;
    }
    advance();
    return std::nullopt;
}

Match::Verdict Match::handle(Seat seat, const action::Refuse &refuse)
{
    if (!mayAnswer(seat, refuse.offer))
        return Refusal::Stale;
    m_state.offer.reset();
    return std::nullopt;
}

Match::Verdict Match::handle(Seat seat, const action::PutStep &step)
{
    if (step.revision != m_state.revision)
        return Refusal::Stale;
    if (m_state.seatToMove() != seat)
        return Refusal::NotYourTurn;
    if (const auto fault = m_state.game.check(step.move))
        return refusalFor(*fault);
    m_state.game.play(step.move);
    advance();
    return std::nullopt;
}

Match::Verdict Match::handle(Seat seat, const action::Undo &undo)
{
    if (undo.revision != m_state.revision)
        return Refusal::Stale;
    if (!m_state.game.lastMoveOf(m_state.colourOf(seat)))
        return Refusal::NothingToUndo;
    return openOffer(seat, Offer::Kind::Undo);
}

Match::Verdict Match::handle(Seat seat, const action::Draw &draw)
{
    if (draw.revision != m_state.revision)
        return Refusal::Stale;
    if (m_state.phase() != Phase::Playing)
        return Refusal::NoGameInProgress;
    return openOffer(seat, Offer::Kind::Draw);
}

Match::Verdict Match::handle(Seat seat, const action::Resign &resign)
{
    if (resign.game != m_state.gameNumber)
        return Refusal::Stale;
    if (m_state.phase() != Phase::Playing)
        return Refusal::NoGameInProgress;
    forfeit(seat, Ending::Resignation);
    return std::nullopt;
}

Match::Verdict Match::handle(Seat seat, const action::Leave &)
{
    m_state.offer.reset();
    if (m_state.phase() == Phase::Playing)
        forfeit(seat, Ending::Departure);
    return std::nullopt;
}

Match::Verdict Match::openOffer(Seat seat, Offer::Kind kind, const Terms &terms)
{
    // Of two offers that cross, the first to arrive stands.
    if (m_state.offer && m_state.offer->by != seat)
        return Refusal::OfferOpen;
    m_state.offer = Offer{++m_offerCount, kind, seat, terms};
    return std::nullopt;
}

bool Match::mayAnswer(Seat seat, std::int64_t offer) const
{
    return m_state.offer && m_state.offer->id == offer && m_state.offer->by != seat;
}

void Match::forfeit(Seat seat, Ending ending)
{
    m_state.game.conclude({opposite(m_state.colourOf(seat)), ending});
    advance();
}

void Match::advance()
{
    ++m_state.revision;
    m_state.offer.reset();
}

} // namespace gobang
