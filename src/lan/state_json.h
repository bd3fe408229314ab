#pragma once

#include "gobang/match_state.h"

#include <QJsonObject>

/// The fields of STATE. Readers check everything, and give nothing for what cannot be.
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
    gobang::Terms wish{};

    bool operator==(const TableState &) const = default;
};

/// Plain text on one line, cut to that many characters.
QString plainText(const QString &text, int maxLength);

/// A whole number that JSON holds exactly.
std::optional<qint64> wholeNumber(const QJsonValue &value);

/// A point or a pass. The outer optional is empty if it is neither.
std::optional<gobang::Move> readMove(const QJsonValue &value);

QJsonObject toJson(const gobang::Terms &terms);
/// Missing fields keep their defaults. The terms may be unplayable.
std::optional<gobang::Terms> readTerms(const QJsonObject &json);

/// Clocks are written as they stand at `time`.
QJsonObject toJson(const gobang::MatchState &state, gobang::Instant time);
/// Reads all but the moves, for a game whose moves are known and which the board alone has judged.
std::optional<gobang::MatchState> readMatchState(const QJsonObject &json, gobang::Game game,
                                                 gobang::Instant time);

QJsonObject toJson(const TableState &state, gobang::Instant time);
std::optional<TableState> readTableState(const QJsonObject &json, gobang::Instant time);

} // namespace lan
