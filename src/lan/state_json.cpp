#include "lan/state_json.h"

#include "gobang/names.h"
#include "lan/protocol.h"

#include <QJsonArray>

using namespace gobang;

namespace lan {
namespace {

constexpr Names<Seat, 2> seatNames{{"host", "guest"}};
constexpr Names<Phase, 3> phaseNames{{"waiting", "playing", "over"}};
constexpr Names<Opening, 2> openingNames{{"free", "swap2"}};
constexpr Names<Offer::Kind, 3> offerNames{{"play", "undo", "draw"}};
constexpr Names<Presence, 3> presenceNames{{"absent", "connected", "away"}};
constexpr Names<Due, 5> dueNames{
    {"move", "three-stones", "first-choice", "two-stones", "last-choice"}};
constexpr Names<Ending, 9> endingNames{{"five", "full-board", "two-passes", "foul", "resignation",
                                        "agreement", "departure", "time", "unknown"}};

/// Reads an object's fields, and remembers whether any was bad. Null counts as missing.
class Fields
{
public:
    explicit Fields(QJsonObject json) : m_json(std::move(json)) {}

    bool isValid() const { return m_isValid; }
    void require(bool condition) { m_isValid = m_isValid && condition; }
    bool has(const char *key) const { return !m_json[key].isUndefined() && !m_json[key].isNull(); }

    qint64 number(const char *key, qint64 fallback = 0, qint64 max = qint64{1} << 52)
    {
        const qint64 value = has(key) ? wholeNumber(m_json[key]).value_or(-1) : fallback;
        require(value >= 0 && value <= max);
        return m_isValid ? value : fallback;
    }

    int smallNumber(const char *key, int fallback = 0)
    {
        return static_cast<int>(number(key, fallback, 1'000'000));
    }

    template <typename Enum, std::size_t count>
    std::optional<Enum> word(const char *key, const Names<Enum, count> &names)
    {
        const auto value = names.parse(m_json[key].toString().toStdString());
        require(value || !has(key));
        return value;
    }

    /// Reads the object under `key`, if there is one, with `read`.
    template <typename Reader>
    void nested(const char *key, Reader read)
    {
        if (!has(key))
            return;
        Fields inner(m_json[key].toObject());
        read(inner);
        require(m_json[key].isObject() && inner.isValid());
    }

    QJsonValue operator[](const char *key) const { return m_json[key]; }

private:
    const QJsonObject m_json;
    bool m_isValid = true;
};

template <typename Enum, std::size_t count>
QJsonValue wordOrNull(const Names<Enum, count> &names, std::optional<Enum> value)
{
    return value ? QJsonValue(names.of(*value)) : QJsonValue();
}

QJsonObject toJson(const TimeControl &control)
{
    return {{"initial", qint64{control.initial.count()}},
            {"increment", qint64{control.increment.count()}}};
}

TimeControl readTimeControl(Fields &fields)
{
    return {Duration(fields.number("initial")), Duration(fields.number("increment"))};
}

Terms readTerms(Fields &fields)
{
    Terms terms;
    terms.rule = fields.word("rule", ruleNames).value_or(terms.rule);
    terms.size = fields.smallNumber("size", terms.size);
    terms.colour = fields.word("colour", colourNames).value_or(terms.colour);
    terms.opening = fields.word("opening", openingNames).value_or(terms.opening);
    fields.nested("clock", [&](Fields &clock) { terms.clock = readTimeControl(clock); });
    return terms;
}

QJsonObject toJson(const Offer &offer)
{
    QJsonObject json = offer.kind == Offer::Kind::Play ? lan::toJson(offer.terms) : QJsonObject();
    json["id"] = qint64{offer.id};
    json["kind"] = offerNames.of(offer.kind);
    json["by"] = seatNames.of(offer.by);
    return json;
}

Offer readOffer(Fields &fields)
{
    fields.require(fields.has("id") && fields.has("kind") && fields.has("by"));
    const Offer offer{fields.number("id"),
                      fields.word("kind", offerNames).value_or(Offer::Kind::Play),
                      fields.word("by", seatNames).value_or(Seat::Host), readTerms(fields)};
    fields.require(offer.terms.isPlayable());
    return offer;
}

QJsonObject toJson(const Clocks &clocks, Instant time)
{
    QJsonObject json = toJson(clocks.control);
    for (const Seat seat : {Seat::Host, Seat::Guest})
        json[seatNames.of(seat)] = qint64{clocks.leftAt(seat, time).count()};
    json["running"] = wordOrNull(seatNames, clocks.running);
    return json;
}

Clocks readClocks(Fields &fields, Instant time)
{
    // Far beyond what increments can add up to, and small enough for any timer.
    constexpr qint64 longest = 2'000'000'000;
    const Clocks clocks{
        readTimeControl(fields),
        {Duration(fields.number("host", 0, longest)), Duration(fields.number("guest", 0, longest))},
        fields.word("running", seatNames),
        time};
    fields.require(Terms{.clock = clocks.control}.isPlayable());
    return clocks;
}

/// The winner must be the board's, where the board has one; and it alone can show a five.
void readOutcome(Fields &fields, Game &game)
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

bool openingFits(const MatchState &state)
{
    const int moves = state.game.moveCount();
    switch (state.due) {
    case Due::ThreeStones: return moves < 3;
    case Due::FirstChoice: return moves == 3;
    case Due::TwoStones: return moves == 3 || moves == 4;
    case Due::LastChoice: return moves == 5;
    case Due::NextMove: break;
    }
    return state.openingLength <= moves;
}

std::optional<Game> readGame(const QJsonObject &json)
{
    Fields fields(json);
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

} // namespace

QString plainText(const QString &text, int maxLength)
{
    std::u32string characters = text.simplified().toStdU32String();
    std::erase_if(characters, [](char32_t character) {
        // Marks that reverse the writing direction could disguise the words around a name.
        return QChar::category(character) == QChar::Other_Control
               || (character >= 0x202A && character <= 0x202E)
               || (character >= 0x2066 && character <= 0x2069);
    });
    return QString::fromStdU32String(characters.substr(0, maxLength)).simplified();
}

std::optional<qint64> wholeNumber(const QJsonValue &value)
{
    constexpr qint64 invalid = std::numeric_limits<qint64>::min();
    const qint64 number = value.toInteger(invalid);
    return number == invalid ? std::nullopt : std::optional(number);
}

std::optional<Move> readMove(const QJsonValue &value)
{
    const std::string text = value.toString().toStdString();
    const Move move = parsePoint(text);
    return move || text == "pass" ? std::make_optional(move) : std::nullopt;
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
    Fields fields(json);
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
    return {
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
        {"due", dueNames.of(state.due)},
        {"openingLength", state.openingLength},
        {"clocks", state.clocks ? QJsonValue(toJson(*state.clocks, time)) : QJsonValue()},
        {"paused", state.isPaused},
        {"earlierWins",
         QJsonObject{{"host", state.earlierWins.host}, {"guest", state.earlierWins.guest}}},
    };
}

std::optional<MatchState> readMatchState(const QJsonObject &json, Game game, Instant time)
{
    Fields fields(json);
    fields.require(fields.has("revision"));
    const auto phase = fields.word("phase", phaseNames);
    MatchState state;
    state.revision = fields.number("revision");
    state.gameNumber = phase == Phase::Waiting ? 0 : fields.number("game");
    state.game = std::move(game);
    readOutcome(fields, state.game);
    state.black = fields.word("black", seatNames).value_or(Seat::Host);
    state.due = fields.word("due", dueNames).value_or(Due::NextMove);
    state.openingLength = fields.smallNumber("openingLength");
    state.isPaused = fields["paused"].toBool();
    fields.nested("offer", [&](Fields &offer) { state.offer = readOffer(offer); });
    fields.nested("clocks", [&](Fields &clocks) { state.clocks = readClocks(clocks, time); });
    fields.nested("earlierWins", [&](Fields &wins) {
        state.earlierWins = {wins.smallNumber("host"), wins.smallNumber("guest")};
    });

    fields.require(state.phase() == phase && openingFits(state));
    fields.require(phase == Phase::Waiting ? state.game.moveCount() == 0 : fields.has("black"));
    fields.require(!state.clocks || !state.clocks->running
                   || state.clocks->running == state.seatToAct());
    if (state.offer && state.offer->kind == Offer::Kind::Undo)
        fields.require(state.undoTargetOf(state.offer->by).has_value());
    else if (state.offer)
        fields.require((state.offer->kind == Offer::Kind::Draw) == (phase == Phase::Playing));
    return fields.isValid() ? std::optional(state) : std::nullopt;
}

QJsonObject toJson(const TableState &state, Instant time)
{
    QJsonObject json = toJson(state.match, time);
    json["names"] = QJsonObject{{"host", state.names.host}, {"guest", state.names.guest}};
    json["presence"] = presenceNames.of(state.guest);
    json["spectators"] = state.spectators;
    json["chat"] = state.chatAllowed;
    json["wish"] = toJson(state.wish);
    return json;
}

std::optional<TableState> readTableState(const QJsonObject &json, Instant time)
{
    auto game = readGame(json);
    auto match = game ? readMatchState(json, std::move(*game), time) : std::nullopt;
    if (!match)
        return std::nullopt;

    Fields fields(json);
    TableState state;
    state.match = std::move(*match);
    for (const Seat seat : {Seat::Host, Seat::Guest})
        state.names[seat] =
            plainText(fields["names"][seatNames.of(seat)].toString(), maxNameLength);
    state.guest = fields.word("presence", presenceNames).value_or(Presence::Connected);
    state.spectators = fields.smallNumber("spectators");
    state.chatAllowed = fields["chat"].toBool(true);
    fields.nested("wish", [&](Fields &wish) { state.wish = readTerms(wish); });
    return fields.isValid() && state.wish.isPlayable() ? std::optional(state) : std::nullopt;
}

} // namespace lan
