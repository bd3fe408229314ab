#pragma once

#include "gobang/rules/clocks.h"
#include "gobang/rules/game.h"
#include "gobang/rules/opening_rule.h"

#include <vector>

namespace gobang {

/// Rises whenever the stones or the turn change. An action names the revision that its author
/// saw, so it can never land on another position.
using Revision = std::int64_t;

/// A game as one side proposes it.
struct Terms
{
    Rule rule = Rule::Freestyle;
    int size = Board::usualSize;
    Colour colour = Colour::Black; ///< This is the proposer's colour. Black opens.
    Opening opening = Opening::Free;
    std::optional<TimeControl> clock{};

    bool isPlayable() const;
    /// Returns the same terms as the other side would propose them.
    Terms mirrored() const;
    bool operator==(const Terms &) const = default;
};

struct Offer
{
    enum class Kind : std::uint8_t { Play, Undo, Draw };

    std::int64_t id = 0;
    Kind kind = Kind::Play;
    Seat by = Seat::First;
    Terms terms; ///< Only an offer to play uses these.

    bool operator==(const Offer &) const = default;
};

enum class Phase : std::uint8_t { Waiting, Playing, Over };

struct MatchState
{
    Revision revision = 0;
    std::int64_t gameNumber = 0; ///< It is 0 until the first game starts.
    Game game;
    Seat black = Seat::First; ///< Until a colour is chosen, this is the seat that opened.
    bool isSwapped = false;   ///< A choice of colour has given White to the seat that opened.
    Opening opening = Opening::Free;
    int openingStepIndex = 0; ///< This indexes the step of stepsOf(opening) that is due.
    /// This many stones stood when the last choice of colour was made. Undo never removes them.
    int openingLength = 0;
    int fifthCount = 0; ///< This is Yamaguchi's N, or 0 until it is named.
    /// These fifth moves were offered, in this order. They stay listed once one is kept.
    std::vector<Point> fifths;
    std::optional<Clocks> clocks;
    bool isPaused = false;
    PerSeat<int> earlierWins;
    std::optional<Offer> offer;

    Phase phase() const;
    Seat seatOf(Colour colour) const { return colour == Colour::Black ? black : opposite(black); }
    Colour colourOf(Seat seat) const { return seat == black ? Colour::Black : Colour::White; }
    /// Returns the step that is due, or null once the opening rule has none left.
    const OpeningStep *openingStep() const;
    OpeningStage openingStage() const;
    bool isChoiceDue() const { return openingStep() && openingStep()->isChoice(); }
    /// Whether the seat to act answers with a point, and not with a colour or a number.
    bool isPointDue() const;
    /// Whether the opening rule has no choice of colour left.
    bool areColoursSettled() const;
    /// Returns nullopt unless a game is in progress.
    std::optional<Seat> seatToAct() const;
    /// Counts the seat's wins in the series, including this game.
    int winsOf(Seat seat) const;
    /// Returns the game as it was before that seat's last move or step of the opening; or, if
    /// nobody is named, the last of all. It is nullopt if that cannot be taken back.
    std::optional<MatchState> takenBack(std::optional<Seat> seat) const;

    /// Returns this game's terms, with the colour that the seat has now.
    Terms termsFor(Seat seat) const;
    /// Returns the seat's terms for a rematch, which is opened by whoever did not open this game.
    Terms rematchFor(Seat seat) const;
    /// Returns the state in which the series' next game starts.
    MatchState nextGame(const Terms &terms, Seat proposer) const;

    bool operator==(const MatchState &) const = default;
};

} // namespace gobang
