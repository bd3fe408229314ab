#include "gobang/lan/messages.h"

#include "gobang/records/match_json.h"
#include "gobang/rules/names.h"
#include "support/json_fields.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace gobang;

namespace lan {
namespace {

constexpr Names<Role> roleNames([](Role role) {
    switch (role) {
    case Role::Player: return "player";
    case Role::Spectator: return "spectator";
    }
    return "";
});

constexpr Names<Choice> choiceNames([](Choice choice) {
    switch (choice) {
    case Choice::Black: return "black";
    case Choice::White: return "white";
    case Choice::TwoStones: return "two-stones";
    }
    return "";
});

constexpr Names<ByeReason> byeReasonNames([](ByeReason reason) {
    switch (reason) {
    case ByeReason::Left: return "left";
    case ByeReason::Closed: return "closed";
    case ByeReason::Removed: return "removed";
    case ByeReason::Replaced: return "replaced";
    }
    return "";
});

constexpr Names<Fault> faultNames([](Fault fault) {
    switch (fault) {
    case Fault::NotAPlayer: return "not-a-player";
    case Fault::Malformed: return "malformed";
    case Fault::Version: return "version";
    case Fault::Full: return "full";
    case Fault::Code: return "code";
    case Fault::Limit: return "limit";
    case Fault::Timeout: return "timeout";
    case Fault::ChatOff: return "chat-off";
    case Fault::ChatBusy: return "chat-busy";
    case Fault::Other: return "other";
    }
    return "";
});

constexpr Names<Refusal> refusalNames([](Refusal refusal) {
    switch (refusal) {
    case Refusal::Stale: return "stale";
    case Refusal::NotYourTurn: return "not-your-turn";
    case Refusal::OffBoard: return "off-board";
    case Refusal::Occupied: return "occupied";
    case Refusal::Forbidden: return "forbidden";
    case Refusal::NotDue: return "not-due";
    case Refusal::OutsideZone: return "outside-zone";
    case Refusal::BadCount: return "bad-count";
    case Refusal::SymmetricFifth: return "symmetric";
    case Refusal::NotOffered: return "not-offered";
    case Refusal::UnknownOpening: return "unknown-opening";
    case Refusal::UnplayableTerms: return "bad-terms";
    case Refusal::GameInProgress: return "in-progress";
    case Refusal::NoGameInProgress: return "not-playing";
    case Refusal::NothingToUndo: return "nothing-to-undo";
    case Refusal::OfferOpen: return "offer-open";
    case Refusal::NoOpponent: return "no-opponent";
    }
    return "";
});

constexpr int maxIdLength = 64;

std::string wordAt(const QJsonObject &json, const char *key)
{
    return json[key].toString().toStdString();
}

template <typename ActionType>
std::optional<Action> numbered(const QJsonValue &value)
{
    const auto number = support::wholeNumber(value);
    return number ? std::optional<Action>(ActionType{*number}) : std::nullopt;
}

std::optional<TableState> readLastGame(const QJsonObject &json)
{
    const auto state = readTableState(json["lastGame"].toObject(), {});
    return state && state->match.phase() == Phase::Over ? state : std::nullopt;
}

Message readGreeting(const QString &type, const QJsonObject &json)
{
    const auto protocol = support::wholeNumber(json["protocol"]);
    const auto role = json.contains("role") ? roleNames.parse(wordAt(json, "role")) : Role::Player;
    // Another version may have other roles, and should hear about its version first.
    if (!protocol || (!role && protocol == protocolVersion))
        return Malformed{Malformed::Kind::Other, type + " needs a protocol and a known role"};
    const QString name = plainText(json["name"].toString(), maxNameLength);
    const QString token = json["token"].toString();
    const bool yamaguchi = json["openings"].toArray().contains("yamaguchi");
    if (type == "HELLO")
        return Hello{name,      role.value_or(Role::Player),
                     token,     json["code"].toString(),
                     *protocol, yamaguchi};
    return Welcome{json["table"].toString().left(maxIdLength),
                   name,
                   role.value_or(Role::Player),
                   token,
                   *protocol,
                   readLastGame(json),
                   yamaguchi};
}

Message readChat(const QJsonObject &json)
{
    const QString text = json["text"].toString();
    if (plainText(text, maxChatLength).isEmpty() || text.toUcs4().size() > maxChatLength)
        return Malformed{Malformed::Kind::Other, "CHAT needs a text of 1 to 500 characters"};
    return Chat{plainText(text, maxChatLength), plainText(json["name"].toString(), maxNameLength)};
}

Error readError(const QJsonObject &json)
{
    const std::string code = wordAt(json, "code");
    if (const auto refusal = refusalNames.parse(code))
        return {*refusal};
    return {faultNames.parse(code).value_or(Fault::Other), {}, readLastGame(json)};
}

QJsonObject typed(const char *type, QJsonObject json = {})
{
    json["type"] = type;
    return json;
}

QJsonObject withoutEmptyTexts(QJsonObject json)
{
    for (const char *key : {"token", "code"}) {
        if (json.value(key).toString().isEmpty())
            json.remove(key);
    }
    return json;
}

QJsonObject withLastGame(QJsonObject json, const std::optional<TableState> &lastGame)
{
    if (lastGame)
        json["lastGame"] = toJson(*lastGame, {});
    return json;
}

QJsonObject withOpenings(QJsonObject json, bool yamaguchi)
{
    if (yamaguchi)
        json["openings"] = QJsonArray{"yamaguchi"};
    return json;
}

QJsonObject actionToJson(const Action &which)
{
    using namespace action;
    return std::visit(
        Overloaded{
            [](const Play &play) { return typed("PLAY", records::toJson(play.terms)); },
            [](const Agree &agree) {
                return typed("AGREE", {{"offer", qint64{agree.offer}}});
            },
            [](const Refuse &refuse) {
                return typed("REFUSE", {{"offer", qint64{refuse.offer}}});
            },
            [](const PutStep &step) {
                return typed("PUTSTEP", {{"revision", qint64{step.revision}},
                                         {"point", toText(step.move).c_str()}});
            },
            [](const Choose &choose) {
                return typed("CHOOSE", {{"revision", qint64{choose.revision}},
                                        {"choice", choiceNames.of(choose.choice)}});
            },
            [](const NameCount &name) {
                return typed("COUNT",
                             {{"revision", qint64{name.revision}}, {"count", qint64{name.count}}});
            },
            [](const Undo &undo) {
                return typed("UNDO", {{"revision", qint64{undo.revision}}});
            },
            [](const Draw &draw) {
                return typed("DRAW", {{"revision", qint64{draw.revision}}});
            },
            [](const Resign &resign) {
                return typed("RESIGN", {{"game", qint64{resign.game}}});
            },
            [](const auto &) { return QJsonObject(); },
        },
        which);
}

QJsonObject errorToJson(const Error &error)
{
    const QString code = error.code();
    return typed("ERROR",
                 {{"code", code},
                  {"text", error.text.isEmpty() ? "refused: " + QString(code).replace('-', ' ')
                                                : error.text}});
}

/// Terms that are bad, or that contradict the table's rule and size, count as unknown.
std::optional<Terms> readAnnouncedTerms(const QJsonValue &value, const Terms &board)
{
    const auto terms = value.isObject() ? records::readTerms(value.toObject()) : std::nullopt;
    return terms && terms->isPlayable() && terms->rule == board.rule && terms->size == board.size
               ? terms
               : std::nullopt;
}

std::optional<int> readSpectatorCount(const QJsonValue &value)
{
    const int count = value.toInt(-1);
    return count >= 0 && count <= maxSpectators ? std::optional(count) : std::nullopt;
}

} // namespace

const char *Error::code() const
{
    return std::visit(Overloaded{[](Fault fault) { return faultNames.of(fault); },
                                 [](Refusal refusal) { return refusalNames.of(refusal); }},
                      cause);
}

std::optional<Action> readAction(const QJsonObject &json)
{
    const QString type = json["type"].toString();
    const auto revision = support::wholeNumber(json["revision"]);
    if (const auto terms = type == "PLAY" ? records::readTerms(json) : std::nullopt)
        return action::Play{*terms};
    if (const auto move = records::readMove(json["point"]); type == "PUTSTEP" && revision && move)
        return action::PutStep{*revision, *move};
    if (const auto choice = choiceNames.parse(wordAt(json, "choice"));
        type == "CHOOSE" && revision && choice)
        return action::Choose{*revision, *choice};
    if (const auto count = support::wholeNumber(json["count"]);
        type == "COUNT" && revision && count)
        return action::NameCount{*revision, *count};
    if (type == "AGREE")
        return numbered<action::Agree>(json["offer"]);
    if (type == "REFUSE")
        return numbered<action::Refuse>(json["offer"]);
    if (type == "UNDO")
        return numbered<action::Undo>(json["revision"]);
    if (type == "DRAW")
        return numbered<action::Draw>(json["revision"]);
    if (type == "RESIGN")
        return numbered<action::Resign>(json["game"]);
    return std::nullopt;
}

bool offersYamaguchi(const Action &action)
{
    const auto *play = std::get_if<action::Play>(&action);
    return play && play->terms.opening == Opening::Yamaguchi;
}

Message parseMessage(const QByteArray &line, Instant time)
{
    static const QStringList actions{"PLAY",  "AGREE", "REFUSE", "PUTSTEP", "CHOOSE",
                                     "COUNT", "UNDO",  "DRAW",   "RESIGN"};
    const QJsonObject json = QJsonDocument::fromJson(line).object();
    const QString type = json["type"].toString();
    if (actions.contains(type)) {
        if (const auto action = readAction(json))
            return *action;
        return Malformed{Malformed::Kind::Action, type + " has a missing or bad field"};
    }
    if (type == "STATE") {
        if (const auto state = readTableState(json, time))
            return *state;
        return Malformed{Malformed::Kind::State, "STATE is not a possible game"};
    }
    if (type == "HELLO" || type == "WELCOME")
        return readGreeting(type, json);
    if (type == "CHAT")
        return readChat(json);
    if (type == "ERROR")
        return readError(json);
    if (type == "PING")
        return Ping{};
    if (type == "PONG")
        return Pong{};
    if (type == "BYE")
        return Bye{byeReasonNames.parse(wordAt(json, "reason")).value_or(ByeReason::Closed)};
    return Malformed{Malformed::Kind::Unknown,
                     type.isEmpty() ? "not a JSON object with a type" : "unknown type"};
}

QByteArray toLine(const Message &message, Instant time)
{
    const QJsonObject json = std::visit(
        Overloaded{
            [](const Malformed &) { return QJsonObject(); },
            [](const Hello &hello) {
                const QJsonObject fields = withoutEmptyTexts({{"protocol", hello.protocol},
                                                              {"name", hello.name},
                                                              {"role", roleNames.of(hello.role)},
                                                              {"token", hello.token},
                                                              {"code", hello.code}});
                return typed("HELLO", withOpenings(fields, hello.knowsYamaguchi));
            },
            [](const Welcome &welcome) {
                const QJsonObject fields = withLastGame({{"protocol", welcome.protocol},
                                                         {"table", welcome.table},
                                                         {"name", welcome.name},
                                                         {"role", roleNames.of(welcome.role)},
                                                         {"token", welcome.token}},
                                                        welcome.lastGame);
                return typed("WELCOME", withOpenings(fields, welcome.sharesYamaguchi));
            },
            [](const Action &action) { return actionToJson(action); },
            [time](const TableState &state) { return typed("STATE", toJson(state, time)); },
            [](const Error &error) { return withLastGame(errorToJson(error), error.lastGame); },
            [](const Chat &chat) {
                return typed("CHAT", {{"text", chat.text}, {"name", chat.name}});
            },
            [](const Ping &) { return typed("PING"); },
            [](const Pong &) { return typed("PONG"); },
            [](const Bye &bye) {
                return typed("BYE", {{"reason", byeReasonNames.of(bye.reason)}});
            },
        },
        message);
    Q_ASSERT(!json.isEmpty());
    return QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
}

std::optional<Announcement> parseAnnouncement(const QByteArray &datagram)
{
    const QJsonObject json = QJsonDocument::fromJson(datagram).object();
    const QString table = json["table"].toString();
    const qint64 port = support::wholeNumber(json["port"]).value_or(0);
    const auto board = records::readTerms({{"rule", json["rule"]}, {"size", json["size"]}});
    if (json["type"] != "TABLE" || json["protocol"] != protocolVersion || table.isEmpty()
        || table.size() > maxIdLength || port < 1 || port > 65535 || !board || !board->isPlayable())
        return std::nullopt;
    return Announcement{table,
                        plainText(json["name"].toString(), maxNameLength),
                        static_cast<quint16>(port),
                        board->rule,
                        board->size,
                        json["seatFree"].toBool(),
                        json["hasCode"].toBool(),
                        readAnnouncedTerms(json["terms"], *board),
                        plainText(json["guest"].toString(), maxNameLength),
                        readSpectatorCount(json["spectators"])};
}

QByteArray toDatagram(const Announcement &announcement)
{
    QJsonObject json = typed("TABLE", {{"protocol", protocolVersion},
                                       {"table", announcement.table},
                                       {"name", announcement.name},
                                       {"port", announcement.port},
                                       {"rule", ruleNames.of(announcement.rule)},
                                       {"size", announcement.size},
                                       {"seatFree", announcement.isSeatFree},
                                       {"hasCode", announcement.hasCode}});
    // The terms are nested, because the first release hides a table if it finds a colour, an
    // opening or a clock beside the rule that it cannot read.
    if (announcement.terms)
        json["terms"] = records::toJson(*announcement.terms);
    if (!announcement.guestName.isEmpty())
        json["guest"] = announcement.guestName;
    if (announcement.spectators)
        json["spectators"] = *announcement.spectators;
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

QByteArray askDatagram()
{
    return QJsonDocument(typed("ASK", {{"protocol", protocolVersion}}))
        .toJson(QJsonDocument::Compact);
}

bool isAsk(const QByteArray &datagram)
{
    const QJsonObject json = QJsonDocument::fromJson(datagram).object();
    return json["type"] == "ASK" && json["protocol"] == protocolVersion;
}

} // namespace lan
