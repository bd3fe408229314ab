#include "gobang/match_state.h"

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
    if (due == Due::NextMove)
        return seatOf(game.toMove());
    return due == Due::ThreeStones || due == Due::LastChoice ? black : opposite(black);
}

int MatchState::winsOf(Seat seat) const
{
    const bool hasWon = game.outcome() && game.outcome()->winner == colourOf(seat);
    return earlierWins[seat] + (hasWon ? 1 : 0);
}

std::optional<int> MatchState::undoTargetOf(Seat seat) const
{
    std::optional<int> target = game.lastMoveOf(colourOf(seat));
    if (due != Due::NextMove) {
        const bool openerIsPlacing = due == Due::ThreeStones || due == Due::FirstChoice;
        target =
            (seat == black) == openerIsPlacing ? std::optional(game.moveCount() - 1) : std::nullopt;
    }
    return target >= openingLength ? target : std::nullopt;
}

Terms MatchState::termsFor(Seat seat) const
{
    const bool isSwap2 = due != Due::NextMove || openingLength > 0;
    return {game.rule(), game.board().size(), colourOf(seat),
            isSwap2 ? Opening::Swap2 : Opening::Free,
            clocks ? std::optional(clocks->control) : std::nullopt};
}

MatchState MatchState::nextGame(const Terms &terms, Seat proposer) const
{
    MatchState next;
    next.revision = revision + 1;
    next.gameNumber = gameNumber + 1;
    next.game = Game({Board(terms.size), terms.rule});
    next.black = terms.colour == Colour::Black ? proposer : opposite(proposer);
    next.due = terms.opening == Opening::Swap2 ? Due::ThreeStones : Due::NextMove;
    if (terms.clock)
        next.clocks = Clocks{*terms.clock, {terms.clock->initial, terms.clock->initial}};
    next.isPaused = isPaused;
    next.earlierWins = {winsOf(Seat::Host), winsOf(Seat::Guest)};
    return next;
}

} // namespace gobang
