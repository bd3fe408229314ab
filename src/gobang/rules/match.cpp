#include "gobang/rules/match.h"

#include "gobang/rules/yamaguchi.h"

#include <algorithm>

namespace gobang {

Refusal refusalFor(MoveFault fault)
{
    switch (fault) {
    case MoveFault::GameOver: return Refusal::NoGameInProgress;
    case MoveFault::OffBoard: return Refusal::OffBoard;
    case MoveFault::Occupied: return Refusal::Occupied;
    case MoveFault::Forbidden: break;
    }
    return Refusal::Forbidden;
}

Match::Match(MatchState state)
    : m_state(std::move(state)), m_offerCount(m_state.offer ? m_state.offer->id : 0)
{}

std::optional<Instant> Match::deadline() const
{
    return m_state.clocks ? m_state.clocks->deadline() : std::nullopt;
}

std::optional<Refusal> Match::apply(Seat seat, const Action &action, Instant time)
{
    const bool tooLate = deadline() && time >= *deadline();
    if (tooLate)
        forfeit(*m_state.clocks->running, Ending::Time);
    const Verdict verdict =
        std::visit([&](const auto &which) { return handle(seat, which); }, action);
    runClocks(time);
    return tooLate ? std::nullopt : verdict;
}

Match::Verdict Match::handle(Seat seat, const action::Play &play)
{
    if (!play.terms.isPlayable())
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
    case Offer::Kind::Play: m_state = m_state.nextGame(offer.terms, offer.by); return std::nullopt;
    case Offer::Kind::Undo: takeBack(offer.by); break;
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
    if (const Verdict refusal = checkTurn(seat, step.revision))
        return refusal;
    const OpeningStep *opening = m_state.openingStep();
    if (opening && (!m_state.isPointDue() || !step.move))
        return Refusal::NotDue;
    if (const auto fault = m_state.game.check(step.move))
        return refusalFor(*fault);
    if (const Verdict refusal = opening ? checkOpeningPoint(*step.move) : std::nullopt)
        return refusal;

    if (m_state.openingStage() == OpeningStage::OfferFifths) {
        offerFifth(*step.move);
    } else {
        m_state.game.play(step.move);
        if (opening && m_state.game.moveCount() == opening->stones)
            ++m_state.openingStepIndex;
    }
    creditTurn(seat);
    advance();
    return std::nullopt;
}

Match::Verdict Match::handle(Seat seat, const action::Choose &choose)
{
    if (const Verdict refusal = checkTurn(seat, choose.revision))
        return refusal;
    if (!m_state.isChoiceDue())
        return Refusal::NotDue;
    const bool mayDefer = m_state.openingStep()->kind == OpeningStep::Kind::ChooseColourOrDefer;
    const bool defers = choose.choice == Choice::TwoStones;
    if (defers && !mayDefer)
        return Refusal::NotDue;

    m_state.openingLength = m_state.game.moveCount();
    if (!defers) {
        const Seat black = choose.choice == Choice::Black ? seat : opposite(seat);
        m_state.isSwapped = black != m_state.black;
        m_state.black = black;
    }
    m_state.openingStepIndex = mayDefer && !defers
                                   ? static_cast<int>(stepsOf(m_state.opening).size())
                                   : m_state.openingStepIndex + 1;
    creditTurn(seat);
    advance();
    return std::nullopt;
}

Match::Verdict Match::handle(Seat seat, const action::NameCount &name)
{
    if (const Verdict refusal = checkTurn(seat, name.revision))
        return refusal;
    if (m_state.openingStage() != OpeningStage::FifthCount)
        return Refusal::NotDue;
    if (name.count < minFifths || name.count > maxFifths)
        return Refusal::BadCount;

    m_state.fifthCount = static_cast<int>(name.count);
    ++m_state.openingStepIndex;
    creditTurn(seat);
    advance();
    return std::nullopt;
}

Match::Verdict Match::handle(Seat seat, const action::Undo &undo)
{
    if (undo.revision != m_state.revision)
        return Refusal::Stale;
    if (!m_state.takenBack(seat))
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

Match::Verdict Match::handle(Seat, const action::Pause &pause)
{
    m_state.isPaused = pause.paused;
    return std::nullopt;
}

Match::Verdict Match::handle(Seat, const action::CheckClock &)
{
    return std::nullopt;
}

Match::Verdict Match::handle(Seat, const action::SwapSides &)
{
    if (m_state.phase() != Phase::Playing)
        return Refusal::NoGameInProgress;
    m_state.black = opposite(m_state.black);
    advance();
    return std::nullopt;
}

Match::Verdict Match::checkTurn(Seat seat, Revision revision) const
{
    if (revision != m_state.revision)
        return Refusal::Stale;
    return m_state.seatToAct() == seat ? std::nullopt : Verdict(Refusal::NotYourTurn);
}

Match::Verdict Match::checkOpeningPoint(Point point) const
{
    const Board &board = m_state.game.board();
    const OpeningStage stage = m_state.openingStage();
    if (stage == OpeningStage::NamedOpening && std::ranges::count(openingZone(board), point) == 0)
        return Refusal::OutsideZone;
    if (stage == OpeningStage::OfferFifths && twinOf(board, point, m_state.fifths))
        return Refusal::SymmetricFifth;
    if (stage == OpeningStage::KeepFifth && std::ranges::count(m_state.fifths, point) == 0)
        return Refusal::NotOffered;
    return std::nullopt;
}

/// A point that is on offer already is withdrawn.
void Match::offerFifth(Point point)
{
    if (std::erase(m_state.fifths, point) == 0)
        m_state.fifths.push_back(point);
    if (std::ssize(m_state.fifths) == m_state.fifthCount)
        ++m_state.openingStepIndex;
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

/// A turn in the opening may place several stones, and earns one increment at its end.
void Match::creditTurn(Seat seat)
{
    if (m_state.clocks && m_state.seatToAct() != seat)
        m_state.clocks->left[seat] += m_state.clocks->control.increment;
}

void Match::takeBack(Seat seat)
{
    m_state = *m_state.takenBack(seat);
    for (const Seat each : bothSeats) {
        // A game that was lost on time needs some time to go on with.
        if (m_state.clocks && m_state.clocks->left[each] == Duration())
            m_state.clocks->left[each] = std::chrono::seconds(30);
    }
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

/// Nobody's time runs before the first stone.
void Match::runClocks(Instant time)
{
    const bool run = !m_state.isPaused && m_state.game.moveCount() > 0;
    const std::optional<Seat> seat = run ? m_state.seatToAct() : std::nullopt;
    if (m_state.clocks && m_state.clocks->running != seat)
        m_state.clocks->switchTo(seat, time);
}

} // namespace gobang
