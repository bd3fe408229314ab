#pragma once

#include "gobang/rules/clocks.h"
#include "gobang/rules/game.h"
#include "gobang/rules/opening_rule.h"

namespace gobang {

/// Rises whenever the stones or the turn change. An action names the revision that its author
/// saw, so it can never land on another position.
using Revision = std::int64_t;

/// A game as one side proposes it.
struct Terms
{
    Rule rule = Rule::Freestyle;
    int size = Board::usualSize;
    Colour colour = Colour::Black; ///< The proposer's colour. Black opens.
    Opening opening = Opening::Free;
    std::optional<TimeControl> clock{};

    bool isPlayable() const;
    /// The same game, as the other side would propose it.
    Terms mirrored() const;
    bool operator==(const Terms &) const = default;
};

struct Offer
{
    enum class Kind : std::uint8_t { Play, Undo, Draw };

    std::int64_t id = 0;
    Kind kind = Kind::Play;
    Seat by = Seat::First;
    Terms terms; ///< Of an offer to play.

    bool operator==(const Offer &) const = default;
};

enum class Phase : std::uint8_t { Waiting, Playing, Over };

struct MatchState
{
    Revision revision = 0;
    std::int64_t gameNumber = 0; ///< 0 until the first game starts.
    Game game;
    Seat black = Seat::First; ///< Until a colour is chosen, this is the seat that opened.
    Opening opening = Opening::Free;
    int openingStepIndex = 0; ///< The row of the opening rule's table that is due.
    int openingLength = 0;    ///< How many stones the last choice was made on. Undo leaves them.
    std::optional<Clocks> clocks;
    bool isPaused = false;
    PerSeat<int> earlierWins;
    std::optional<Offer> offer;

    Phase phase() const;
    Seat seatOf(Colour colour) const { return colour == Colour::Black ? black : opposite(black); }
    Colour colourOf(Seat seat) const { return seat == black ? Colour::Black : Colour::White; }
    /// The step that is due, or null once the opening rule has none left.
    const OpeningStep *openingStep() const;
    OpeningStage openingStage() const;
    bool isChoiceDue() const { return openingStep() && openingStep()->isChoice(); }
    /// Nobody, unless a game is being played.
    std::optional<Seat> seatToAct() const;
    /// In the series, this game included.
    int winsOf(Seat seat) const;
    /// How many moves would be left if that seat's last one were taken back.
    std::optional<int> undoTargetOf(Seat seat) const;

    /// The terms of this game, with the colour that seat has now.
    Terms termsFor(Seat seat) const;
    /// The start of the series' next game.
    MatchState nextGame(const Terms &terms, Seat proposer) const;

    bool operator==(const MatchState &) const = default;
};

} // namespace gobang
