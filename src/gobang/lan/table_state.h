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

/// Plain text on one line, cut to that many characters.
QString plainText(const QString &text, int maxLength);

/// The fields of STATE. The reader returns nothing for a state that cannot arise.
QJsonObject toJson(const TableState &state, gobang::Instant time);
std::optional<TableState> readTableState(const QJsonObject &json, gobang::Instant time);

} // namespace lan
