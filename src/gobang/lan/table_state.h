#pragma once

#include "gobang/rules/match_state.h"

#include <QJsonObject>

namespace lan {

enum class Presence : std::uint8_t { Absent, Connected, Away };

/// All that a late spectator needs to draw the table.
struct TableState
{
    gobang::MatchState match;
    gobang::PerSeat<QString> names;
    Presence guest = Presence::Absent;
    int spectators = 0;
    bool chatAllowed = true;
    /// The game that the host would like to play, as the host would propose it.
    gobang::Terms proposedTerms{};

    bool operator==(const TableState &) const = default;
};

/// Returns the text on one line, without control characters, cut to `maxLength` characters.
QString plainText(const QString &text, int maxLength);

/// These write and read the fields of STATE. The reader returns nullopt for an impossible state.
QJsonObject toJson(const TableState &state, gobang::Instant time);
std::optional<TableState> readTableState(const QJsonObject &json, gobang::Instant time);

/// Returns what a browser marks on the board, since it knows no rules: the `fouls` and a winning
/// `row`.
QJsonObject marksOf(const gobang::Game &game);
/// Returns the activity `gobang` of docs/class-api.md. A spectator has no seat.
QJsonObject viewOf(const TableState &state, std::optional<gobang::Seat> seat, gobang::Instant time);

} // namespace lan
