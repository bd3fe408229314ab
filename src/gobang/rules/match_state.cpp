#include "gobang/rules/match_state.h"

namespace gobang {

bool Terms::isPlayable() const
{
    const auto isSane = [](Duration time) {
        return time >= Duration() && time <= TimeControl::longest;
    };
    return gobang::isPlayable(rule, size)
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

int MatchState::winsOf(Seat seat) const
{
    const bool hasWon = game.outcome() && game.outcome()->winner == colourOf(seat);
    return earlierWins[seat] + (hasWon ? 1 : 0);
}

std::optional<int> MatchState::undoTargetOf(Seat seat) const
{
    std::optional<int> target = game.lastMoveOf(colourOf(seat));
    if (openingStep()) {
        // A choice is made on the stones of the step before it.
        const OpeningStep &placing = stepsOf(opening)[openingStepIndex - (isChoiceDue() ? 1 : 0)];
        target = seat == seatOf(placing.actor) ? std::optional(game.moveCount() - 1) : std::nullopt;
    }
    return target >= openingLength ? target : std::nullopt;
}

Terms MatchState::termsFor(Seat seat) const
{
    return {game.rule(), game.board().size(), colourOf(seat), opening,
            clocks ? std::optional(clocks->control) : std::nullopt};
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
