#pragma once

#include "gobang/rules/match_state.h"

#include <variant>

namespace gobang {

enum class Choice : std::uint8_t { Black, White, TwoStones };

namespace action {

struct Play
{
    Terms terms;
};
struct Agree
{
    std::int64_t offer = 0;
};
struct Refuse
{
    std::int64_t offer = 0;
};
/// A move. While fifth moves are being offered it offers one, or withdraws one that is on offer;
/// then it names the one that is kept.
struct PutStep
{
    Revision revision = 0;
    Move move;
};
struct Choose
{
    Revision revision = 0;
    Choice choice = Choice::Black;
};
/// Names how many fifth moves Black has to offer.
struct NameCount
{
    Revision revision = 0;
    std::int64_t count = 0;
};
/// Offers to go back to before the author's last move.
struct Undo
{
    Revision revision = 0;
};
struct Draw
{
    Revision revision = 0;
};
struct Resign
{
    std::int64_t game = 0;
};

// The remaining actions are for the match's owner. No network message carries them.

/// Gives up the seat, and with it a game in progress.
struct Leave
{};
/// Stops or restarts the clocks.
struct Pause
{
    bool paused = true;
};
struct CheckClock
{};
struct SwapSides
{};

} // namespace action

using Action =
    std::variant<action::Play, action::Agree, action::Refuse, action::PutStep, action::Choose,
                 action::NameCount, action::Undo, action::Draw, action::Resign, action::Leave,
                 action::Pause, action::CheckClock, action::SwapSides>;

enum class Refusal : std::uint8_t {
    Stale,
    NotYourTurn,
    OffBoard,
    Occupied,
    Forbidden,
    NotDue, ///< The opening rule needs another kind of action, such as a choice and not a stone.
    OutsideZone,
    BadCount,
    SymmetricFifth,
    NotOffered,
    UnknownOpening, ///< The other computer's release does not have that opening rule.
    UnplayableTerms,
    GameInProgress,
    NoGameInProgress,
    NothingToUndo,
    OfferOpen,
    NoOpponent,
};

Refusal refusalFor(MoveFault fault);

} // namespace gobang
