#include "gobang/records/match_json.h"

#include "gobang/rules/match.h"
#include "gobang/rules/names.h"
#include "support/json_fields.h"

#include <QJsonArray>

using namespace gobang;
using support::JsonFields;

namespace records {
namespace {

/// Autosaves use the LAN protocol's names for the seats, even for a local game.
constexpr Names<Seat> seatNames([](Seat seat) {
    switch (seat) {
    case Seat::First: return "host";
    case Seat::Second: return "guest";
    }
    return "";
});

constexpr Names<Phase> phaseNames([](Phase phase) {
    switch (phase) {
    case Phase::Waiting: return "waiting";
    case Phase::Playing: return "playing";
    case Phase::Over: return "over";
    }
    return "";
});

constexpr Names<Opening> openingNames([](Opening opening) {
    switch (opening) {
    case Opening::Free: return "free";
    case Opening::Swap2: return "swap2";
    case Opening::Yamaguchi: return "yamaguchi";
    }
    return "";
});

constexpr Names<Offer::Kind> offerNames([](Offer::Kind kind) {
    switch (kind) {
    case Offer::Kind::Play: return "play";
    case Offer::Kind::Undo: return "undo";
    case Offer::Kind::Draw: return "draw";
    }
    return "";
});

constexpr Names<OpeningStage> stageNames([](OpeningStage stage) {
    switch (stage) {
    case OpeningStage::NextMove: return "move";
    case OpeningStage::ThreeStones: return "three-stones";
    case OpeningStage::FirstChoice: return "first-choice";
    case OpeningStage::TwoStones: return "two-stones";
    case OpeningStage::LastChoice: return "last-choice";
    case OpeningStage::NamedOpening: return "named-opening";
    case OpeningStage::FifthCount: return "fifth-count";
    case OpeningStage::SwapChoice: return "swap-choice";
    case OpeningStage::Fourth: return "fourth";
    case OpeningStage::OfferFifths: return "offer-fifths";
    case OpeningStage::KeepFifth: return "keep-fifth";
    }
    return "";
});

constexpr Names<Ending> endingNames([](Ending ending) {
    switch (ending) {
    case Ending::Five: return "five";
    case Ending::FullBoard: return "full-board";
    case Ending::TwoPasses: return "two-passes";
    case Ending::Foul: return "foul";
    case Ending::Resignation: return "resignation";
    case Ending::Agreement: return "agreement";
    case Ending::Departure: return "departure";
    case Ending::Time: return "time";
    case Ending::Unknown: return "unknown";
    }
    return "";
});

template <typename Enum>
QJsonValue wordOrNull(const Names<Enum> &names, std::optional<Enum> value)
{
    return value ? QJsonValue(names.of(*value)) : QJsonValue();
}

QJsonObject toJson(const TimeControl &control)
{
    return {{"initial", qint64{control.initial.count()}},
            {"increment", qint64{control.increment.count()}}};
}

TimeControl readTimeControl(JsonFields &fields)
{
    return {Duration(fields.number("initial")), Duration(fields.number("increment"))};
}

Terms readTerms(JsonFields &fields)
{
    Terms terms;
    terms.rule = fields.word("rule", ruleNames).value_or(terms.rule);
    terms.size = fields.smallNumber("size", terms.size);
    terms.colour = fields.word("colour", colourNames).value_or(terms.colour);
    terms.opening = fields.word("opening", openingNames).value_or(terms.opening);
    fields.nested("clock", [&](JsonFields &clock) { terms.clock = readTimeControl(clock); });
    return terms;
}

QJsonObject toJson(const Offer &offer)
{
    QJsonObject json =
        offer.kind == Offer::Kind::Play ? records::toJson(offer.terms) : QJsonObject();
    json["id"] = qint64{offer.id};
    json["kind"] = offerNames.of(offer.kind);
    json["by"] = seatNames.of(offer.by);
    return json;
}

Offer readOffer(JsonFields &fields)
{
    fields.require(fields.has("id") && fields.has("kind") && fields.has("by"));
    const Offer offer{fields.number("id"),
                      fields.word("kind", offerNames).value_or(Offer::Kind::Play),
                      fields.word("by", seatNames).value_or(Seat::First), readTerms(fields)};
    fields.require(offer.terms.isPlayable());
    return offer;
}

QJsonObject toJson(const Clocks &clocks, Instant time)
{
    QJsonObject json = toJson(clocks.control);
    for (const Seat seat : bothSeats)
        json[seatNames.of(seat)] = qint64{clocks.leftAt(seat, time).count()};
    json["running"] = wordOrNull(seatNames, clocks.running);
    return json;
}

Clocks readClocks(JsonFields &fields, Instant time)
{
    // This limit is far beyond what increments can add up to, and small enough for any timer.
    constexpr qint64 longest = 2'000'000'000;
    const Clocks clocks{
        readTimeControl(fields),
        {Duration(fields.number("host", 0, longest)), Duration(fields.number("guest", 0, longest))},
        fields.word("running", seatNames),
        time};
    fields.require(Terms{.clock = clocks.control}.isPlayable());
    return clocks;
}

/// If the board shows an outcome, the stated winner must agree. Otherwise the ending must be one
/// that no board shows, such as a resignation.
void readOutcome(JsonFields &fields, Game &game)
{
    if (!fields.has("winner")) {
        fields.require(!game.outcome());
        return;
    }
    const auto winner =
        fields["winner"] == "draw" ? std::nullopt : fields.word("winner", colourNames);
    if (game.outcome()) {
        fields.require(game.outcome()->winner == winner);
        return;
    }
    const Ending ending =
        endingNames.parse(fields["ending"].toString().toStdString()).value_or(Ending::Unknown);
    fields.require(ending >= Ending::Resignation
                   && (ending == Ending::Unknown || (ending == Ending::Agreement) == !winner));
    game.conclude({winner, ending});
}

/// Returns the action by which `goal` went on from `reached`, or nothing if it went no further.
std::optional<Action> nextStepTo(const MatchState &goal, const MatchState &reached)
{
    const Revision revision = reached.revision;
    switch (reached.openingStage()) {
    case OpeningStage::NextMove: break;
    case OpeningStage::FifthCount:
        if (goal.fifthCount > 0)
            return action::NameCount{revision, goal.fifthCount};
        break;
    case OpeningStage::SwapChoice:
        if (goal.openingLength > 0)
            return action::Choose{revision, Choice::White};
        break;
    case OpeningStage::OfferFifths:
        if (reached.fifths.size() < goal.fifths.size())
            return action::PutStep{revision, goal.fifths[reached.fifths.size()]};
        break;
    default:
        if (reached.game.moveCount() < goal.game.moveCount())
            return action::PutStep{revision, goal.game.moves()[reached.game.moves().size()]};
    }
    return std::nullopt;
}

/// Replays the opening, so that a match judges each of its steps.
bool followsYamaguchi(const MatchState &state)
{
    const Terms terms{.rule = Rule::Renju, .opening = Opening::Yamaguchi};
    Match match(MatchState().nextGame(terms, Seat::First));
    const MatchState &reached = match.state();
    while (const auto action = nextStepTo(state, reached)) {
        const std::size_t offered = reached.fifths.size();
        // A point that is listed twice would be withdrawn and offered again for ever.
        if (match.apply(*reached.seatToAct(), *action, {}) || reached.fifths.size() < offered)
            return false;
    }
    return state.game.start() == reached.game.start()
           && state.openingStepIndex == reached.openingStepIndex
           && state.openingLength == reached.openingLength && state.fifthCount == reached.fifthCount
           && state.fifths == reached.fifths
           && (!state.openingStep() || state.game.moves() == reached.game.moves());
}

void readFifths(JsonFields &fields, MatchState &state)
{
    state.fifthCount = fields.smallNumber("fifthCount");
    fields.require(fields["fifths"].isArray() || !fields.has("fifths"));
    const QJsonArray fifths = fields["fifths"].toArray();
    for (const auto &value : fifths) {
        const Move point = readMove(value).value_or(pass);
        fields.require(point.has_value());
        state.fifths.push_back(point.value_or(Point()));
    }
}

/// A state from the first release names no opening rule; if it has opening steps, the rule is
/// Swap2.
void readOpening(JsonFields &fields, MatchState &state)
{
    const auto stage = fields.word("due", stageNames).value_or(OpeningStage::NextMove);
    state.openingLength = fields.smallNumber("openingLength");
    const bool hasSteps = stage != OpeningStage::NextMove || state.openingLength > 0;
    state.opening =
        fields.word("opening", openingNames).value_or(hasSteps ? Opening::Swap2 : Opening::Free);

    const auto steps = stepsOf(state.opening);
    const auto step = std::ranges::find(steps, stage, &OpeningStep::stage);
    state.openingStepIndex = static_cast<int>(step - steps.begin());
    state.isSwapped = fields["swapped"].toBool();
    fields.require(!state.isSwapped || (state.openingLength > 0 && state.areColoursSettled()));
    const int stones = state.game.moveCount();
    if (state.opening == Opening::Yamaguchi) {
        readFifths(fields, state);
        fields.require(stage == state.openingStage() && followsYamaguchi(state));
    } else if (step == steps.end()) {
        fields.require(stage == OpeningStage::NextMove && state.openingLength <= stones);
    } else if (step->isChoice()) {
        fields.require(stones == step->stones);
    } else {
        fields.require(stones < step->stones
                       && (step == steps.begin() || stones >= std::prev(step)->stones));
    }
}

} // namespace

std::optional<Game> readGame(const QJsonObject &json)
{
    JsonFields fields(json);
    const Rule rule = fields.word("rule", ruleNames).value_or(Rule::Freestyle);
    const int size = fields.smallNumber("size", Board::usualSize);
    if (!fields.isValid() || !isPlayable(rule, size)
        || (fields.has("moves") && !fields["moves"].isArray()))
        return std::nullopt;
    Game game({Board(size), rule});
    const QJsonArray moves = fields["moves"].toArray();
    for (const auto &value : moves) {
        const auto move = readMove(value);
        if (!move || game.check(*move))
            return std::nullopt;
        game.play(*move);
    }
    return game;
}

std::optional<Move> readMove(const QJsonValue &value)
{
    const std::string text = value.toString().toStdString();
    const Move move = parsePoint(text);
    return move || text == "pass" ? std::make_optional(move) : std::nullopt;
}

QJsonArray toJson(const std::vector<Point> &points)
{
    QJsonArray texts;
    for (const Point point : points)
        texts.append(toText(point).c_str());
    return texts;
}

QJsonObject toJson(const Terms &terms)
{
    return {{"rule", ruleNames.of(terms.rule)},
            {"size", terms.size},
            {"colour", colourNames.of(terms.colour)},
            {"opening", openingNames.of(terms.opening)},
            {"clock", terms.clock ? QJsonValue(toJson(*terms.clock)) : QJsonValue()}};
}

std::optional<Terms> readTerms(const QJsonObject &json)
{
    JsonFields fields(json);
    const Terms terms = readTerms(fields);
    return fields.isValid() ? std::optional(terms) : std::nullopt;
}

QJsonObject toJson(const MatchState &state, Instant time)
{
    QJsonArray moves;
    for (const Move move : state.game.moves())
        moves.append(toText(move).c_str());
    const auto &outcome = state.game.outcome();
    QJsonValue winner;
    if (outcome)
        winner = outcome->winner ? colourNames.of(*outcome->winner) : "draw";
    QJsonObject json{
        {"revision", qint64{state.revision}},
        {"game", qint64{state.gameNumber}},
        {"phase", phaseNames.of(state.phase())},
        {"rule", ruleNames.of(state.game.rule())},
        {"size", state.game.board().size()},
        {"black", seatNames.of(state.black)},
        {"moves", moves},
        {"offer", state.offer ? QJsonValue(toJson(*state.offer)) : QJsonValue()},
        {"winner", winner},
        {"ending", outcome ? QJsonValue(endingNames.of(outcome->ending)) : QJsonValue()},
        {"turn", wordOrNull(seatNames, state.seatToAct())},
        {"opening", openingNames.of(state.opening)},
        {"due", stageNames.of(state.openingStage())},
        {"openingLength", state.openingLength},
        {"clocks", state.clocks ? QJsonValue(toJson(*state.clocks, time)) : QJsonValue()},
        {"paused", state.isPaused},
        {"earlierWins",
         QJsonObject{{"host", state.earlierWins.first}, {"guest", state.earlierWins.second}}},
    };
    if (state.isSwapped)
        json["swapped"] = true;
    if (state.opening == Opening::Yamaguchi) {
        json["fifthCount"] = state.fifthCount;
        json["fifths"] = records::toJson(state.fifths);
    }
    return json;
}

std::optional<MatchState> readMatchState(const QJsonObject &json, Game game, Instant time)
{
    JsonFields fields(json);
    fields.require(fields.has("revision"));
    const auto phase = fields.word("phase", phaseNames);
    MatchState state;
    state.revision = fields.number("revision");
    state.gameNumber = phase == Phase::Waiting ? 0 : fields.number("game");
    state.game = std::move(game);
    readOutcome(fields, state.game);
    state.black = fields.word("black", seatNames).value_or(Seat::First);
    readOpening(fields, state);
    state.isPaused = fields["paused"].toBool();
    fields.nested("offer", [&](JsonFields &offer) { state.offer = readOffer(offer); });
    fields.nested("clocks", [&](JsonFields &clocks) { state.clocks = readClocks(clocks, time); });
    fields.nested("earlierWins", [&](JsonFields &wins) {
        state.earlierWins = {wins.smallNumber("host"), wins.smallNumber("guest")};
    });

    fields.require(state.phase() == phase);
    fields.require(phase == Phase::Waiting ? state.game.moveCount() == 0 : fields.has("black"));
    fields.require(!state.clocks || !state.clocks->running
                   || state.clocks->running == state.seatToAct());
    // Only a state that can arise can be taken back.
    if (state.offer && state.offer->kind == Offer::Kind::Undo)
        fields.require(fields.isValid() && state.takenBack(state.offer->by).has_value());
    else if (state.offer)
        fields.require((state.offer->kind == Offer::Kind::Draw) == (phase == Phase::Playing));
    return fields.isValid() ? std::optional(state) : std::nullopt;
}

} // namespace records
