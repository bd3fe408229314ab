#pragma once

#include "gobang/game.h"

#include <variant>

namespace gobang {

/// The two places at a table. A player keeps the seat from game to game, while colours change.
enum class Seat : std::uint8_t { Host, Guest };

constexpr Seat opposite(Seat seat)
{
    return seat == Seat::Host ? Seat::Guest : Seat::Host;
}

/// Rises whenever the stones or the turn change. An action names the revision that its author
/// saw, so it can never land on another position.
using Revision = std::int64_t;

/// A game as one side proposes it.
struct Terms
{
    Rule rule = Rule::Freestyle;
    int size = Board::usualSize;
    Colour colour = Colour::Black; ///< The proposer's.

    bool operator==(const Terms &) const = default;
};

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
struct PutStep
{
    Revision revision = 0;
    Move move;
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
/// Gives up the seat, and with it a game in progress.
struct Leave
{};

} // namespace action

using Action = std::variant<action::Play, action::Agree, action::Refuse, action::PutStep,
                            action::Undo, action::Draw, action::Resign, action::Leave>;

enum class Refusal : std::uint8_t {
    Stale,
    NotYourTurn,
    OffBoard,
    Occupied,
    Forbidden,
    UnplayableTerms,
    GameInProgress,
    NoGameInProgress,
    NothingToUndo,
    OfferOpen,
};

struct Offer
{
    enum class Kind : std::uint8_t { Play, Undo, Draw };

    std::int64_t id = 0;
    Kind kind = Kind::Play;
    Seat by = Seat::Host;
    Terms terms; ///< Of an offer to play.

    bool operator==(const Offer &) const = default;
};

enum class Phase : std::uint8_t { Waiting, Playing, Over };

struct MatchState
{
    Revision revision = 0;
    std::int64_t gameNumber = 0; ///< 0 until the first game starts.
    Game game;
    Seat black = Seat::Host;
    std::optional<Offer> offer;

    Phase phase() const;
    Seat seatOf(Colour colour) const { return colour == Colour::Black ? black : opposite(black); }
    Colour colourOf(Seat seat) const { return seat == black ? Colour::Black : Colour::White; }
    /// Nobody, unless a game is being played.
    std::optional<Seat> seatToMove() const;

    bool operator==(const MatchState &) const = default;
};

/// A series of games between two seats. Every change goes through apply().
class Match
{
public:
    /// Waits for an offer to play.
    Match() = default;
    /// Starts in the middle of `game`.
    Match(Game game, Seat black);

    const MatchState &state() const { return m_state; }

    /// Carries out the action, or changes nothing and says why.
    [[nodiscard]] std::optional<Refusal> apply(Seat seat, const Action &action);

private:
    using Verdict = std::optional<Refusal>;

    Verdict handle(Seat seat, const action::Play &play);
    Verdict handle(Seat seat, const action::Agree &agree);
    Verdict handle(Seat seat, const action::Refuse &refuse);
    Verdict handle(Seat seat, const action::PutStep &step);
    Verdict handle(Seat seat, const action::Undo &undo);
    Verdict handle(Seat seat, const action::Draw &draw);
    Verdict handle(Seat seat, const action::Resign &resign);
    Verdict handle(Seat seat, const action::Leave &leave);

    Verdict openOffer(Seat seat, Offer::Kind kind, const Terms &terms = {});
    bool mayAnswer(Seat seat, std::int64_t offer) const;
    void forfeit(Seat seat, Ending ending);
    void advance();

    MatchState m_state;
    std::int64_t m_offerCount = 0;
};

} // namespace gobang
