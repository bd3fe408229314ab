#include "gobang/lan/table_state.h"

#include "gobang/lan/protocol.h"
#include "gobang/records/match_json.h"
#include "gobang/rules/names.h"
#include "gobang/rules/yamaguchi.h"
#include "support/json_fields.h"
#include <QJsonArray>

using namespace gobang;

namespace lan {
namespace {

constexpr Names<Presence> presenceNames([](Presence presence) {
    switch (presence) {
    case Presence::Absent: return "absent";
    case Presence::Connected: return "connected";
    case Presence::Away: return "away";
    }
    return "";
});

/// Adds the `zone` for one of the first three stones, and the `twins` of the offered fifths.
QJsonObject withOpeningMarks(QJsonObject marks, const MatchState &match)
{
    const Board &board = match.game.board();
    if (match.phase() != Phase::Playing)
        return marks;
    if (match.openingStage() == OpeningStage::NamedOpening)
        marks["zone"] = records::toJson(openingZone(board));
    if (match.openingStage() == OpeningStage::OfferFifths) {
        QJsonObject twins;
        board.forEachPoint([&](Point point) {
            if (const auto twin = twinOf(board, point, match.fifths))
                twins[toText(point).c_str()] = toText(twin).c_str();
        });
        marks["twins"] = twins;
    }
    return marks;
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

QJsonObject toJson(const TableState &state, Instant time)
{
    QJsonObject json = records::toJson(state.match, time);
    json["names"] = QJsonObject{{"host", state.names[hostSeat]}, {"guest", state.names[guestSeat]}};
    json["presence"] = presenceNames.of(state.guest);
    json["spectators"] = state.spectators;
    json["chat"] = state.chatAllowed;
    json["wish"] = records::toJson(state.proposedTerms);
    return json;
}

std::optional<TableState> readTableState(const QJsonObject &json, Instant time)
{
    auto game = records::readGame(json);
    auto match = game ? records::readMatchState(json, std::move(*game), time) : std::nullopt;
    if (!match)
        return std::nullopt;

    support::JsonFields fields(json);
    TableState state;
    state.match = std::move(*match);
    state.names[hostSeat] = plainText(fields["names"]["host"].toString(), maxNameLength);
    state.names[guestSeat] = plainText(fields["names"]["guest"].toString(), maxNameLength);
    state.guest = fields.word("presence", presenceNames).value_or(Presence::Connected);
    state.spectators = fields.smallNumber("spectators");
    state.chatAllowed = fields["chat"].toBool(true);
    const auto terms = records::readTerms(fields["wish"].toObject());
    fields.require(terms && (fields["wish"].isObject() || !fields.has("wish")));
    state.proposedTerms = terms.value_or(Terms());
    return fields.isValid() && state.proposedTerms.isPlayable() ? std::optional(state)
                                                                : std::nullopt;
}

QJsonObject marksOf(const Game &game)
{
    QJsonArray fouls;
    if (game.rule() == Rule::Renju) {
        game.board().forEachPoint([&](Point point) {
            if (game.check(point) == MoveFault::Forbidden)
                fouls.append(toText(point).c_str());
        });
    }
    QJsonObject marks{{"fouls", fouls}};
    if (const std::optional<Row> &row = game.winningRow())
        marks["row"] = QJsonArray{toText(row->first).c_str(), toText(row->last).c_str()};
    return marks;
}

QJsonObject viewOf(const TableState &state, std::optional<Seat> seat, Instant time)
{
    QJsonObject view{{"kind", "gobang"},
                     {"game", toJson(state, time)},
                     {"marks", withOpeningMarks(marksOf(state.match.game), state.match)},
                     {"seat", QJsonValue()},
                     {"colour", QJsonValue()}};
    if (seat) {
        view["seat"] = seat == hostSeat ? "host" : "guest";
        view["colour"] = colourNames.of(state.match.colourOf(*seat));
    }
    return view;
}

} // namespace lan
