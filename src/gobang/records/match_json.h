#pragma once

#include "gobang/rules/match_state.h"

#include <QJsonArray>
#include <QJsonObject>

/// A match as JSON, for autosaves and for the network. docs/lan-protocol.md lists the fields. The
/// readers check everything, and return nothing for a state that cannot arise.
namespace records {

/// Reads a point or a pass. The outer optional is empty if the value is neither.
std::optional<gobang::Move> readMove(const QJsonValue &value);
QJsonArray toJson(const std::vector<gobang::Point> &points);

QJsonObject toJson(const gobang::Terms &terms);
/// Missing fields keep their defaults. The terms may be unplayable.
std::optional<gobang::Terms> readTerms(const QJsonObject &json);

/// Clocks are written as they stand at `time`.
QJsonObject toJson(const gobang::MatchState &state, gobang::Instant time);
/// Replays the moves of a state, and reads nothing else.
std::optional<gobang::Game> readGame(const QJsonObject &json);
/// Reads everything but the moves, which `game` must hold already. Its only outcome may be one that
/// the board shows.
std::optional<gobang::MatchState> readMatchState(const QJsonObject &json, gobang::Game game,
                                                 gobang::Instant time);

} // namespace records
