#pragma once

#include "gobang/rules/game.h"

#include <QJsonArray>
#include <QJsonObject>

namespace classroom {

QJsonArray pointsToJson(const std::vector<gobang::Point> &points);
/// Returns nothing unless each is a point of that board.
std::optional<std::vector<gobang::Point>> readPoints(const QJsonValue &value,
                                                     const gobang::Board &board);

QJsonObject positionToJson(const gobang::Start &position);
std::optional<gobang::Start> readPosition(const QJsonObject &json);

} // namespace classroom
