#include "gobang/rules/match_state.h"

#include <algorithm>

namespace gobang {
namespace {

/// Takes back the last action of all, unless there is none or it was a choice of colour.
bool stepBack(MatchState &state)
{
    using enum OpeningStep::Kind;
    int stones = state.game.moveCount();
    const bool isAmidOffers =
        state.openingStage() == OpeningStage::OfferFifths && !state.fifths.empty();
    if (state.openingStepIndex > 0 && !isAmidOffers) {
        const OpeningStep &ended = stepsOf(state.opening)[state.openingStepIndex - 1];
        if (!ended.isChoice() && stones == ended.stones)
            --state.openingStepIndex;
    }
    const OpeningStep::Kind kind = state.openingStep() ? state.openingStep()->kind : PlaceStones;
    if (kind == NameCount)
        state.fifthCount = 0;
    else if (kind == OfferMoves)
        state.fifths.pop_back();
    else if (--stones < state.openingLength)
        return false;
    state.game.rewindTo(stones);
    return true;
}

} // namespace

bool Terms::isPlayable() const
{
    const auto isSane = [](Duration time) {
        return time >= Duration() && time <= TimeControl::longest;
    };
    return gobang::isPlayable(rule, size) && (opening != Opening::Yamaguchi || rule == Rule::Renju)
           && (!clock
               || (clock->initial > Duration() && isSane(clock->initial)
                   && isSane(clock->increment)));
}

Terms Terms::mirrored() const
{
    Terms terms = *this;
    terms.colour = opposite(colour);
    return terms;
}

Phase MatchState::phase() const
{
    if (gameNumber == 0)
        return Phase::Waiting;
    return game.outcome() ? Phase::Over : Phase::Playing;
}

std::optional<Seat> MatchState::seatToAct() const
{
    if (phase() != Phase::Playing)
        return std::nullopt;
    return seatOf(openingStep() ? openingStep()->actor : game.toMove());
}

const OpeningStep *MatchState::openingStep() const
{
    const auto steps = stepsOf(opening);
    return openingStepIndex < std::ssize(steps) ? &steps[openingStepIndex] : nullptr;
}

OpeningStage MatchState::openingStage() const
{
    return openingStep() ? openingStep()->stage : OpeningStage::NextMove;
}

bool MatchState::isPointDue() const
{
    return !isChoiceDue() && openingStage() != OpeningStage::FifthCount;
}

bool MatchState::areColoursSettled() const
{
    return std::ranges::none_of(stepsOf(opening).subspan(openingStepIndex), &OpeningStep::isChoice);
}

int MatchState::winsOf(Seat seat) const
{
    const bool hasWon = game.outcome() && game.outcome()->winner == colourOf(seat);
    return earlierWins[seat] + (hasWon ? 1 : 0);
}

std::optional<MatchState> MatchState::takenBack(std::optional<Seat> seat) const
{
    for (MatchState earlier = *this; stepBack(earlier);) {
        if (!seat || earlier.seatToAct() == seat)
            return earlier;
    }
    return std::nullopt;
}

Terms MatchState::termsFor(Seat seat) const
{
    return {game.rule(), game.board().size(), colourOf(seat), opening,
            clocks ? std::optional(clocks->control) : std::nullopt};
}

Terms MatchState::rematchFor(Seat seat) const
{
    return isSwapped ? termsFor(seat) : termsFor(seat).mirrored();
}

MatchState MatchState::nextGame(const Terms &terms, Seat proposer) const
{
    MatchState next;
    next.revision = revision + 1;
    next.gameNumber = gameNumber + 1;
    next.game = Game({Board(terms.size), terms.rule});
    next.black = terms.colour == Colour::Black ? proposer : opposite(proposer);
    next.opening = terms.opening;
    if (terms.clock)
        next.clocks = Clocks{*terms.clock, {terms.clock->initial, terms.clock->initial}};
    next.isPaused = isPaused;
    next.earlierWins = {winsOf(Seat::First), winsOf(Seat::Second)};
    return next;
}

} // namespace gobang
