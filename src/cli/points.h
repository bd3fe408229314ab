#pragma once

#include "cli/invocation.h"
#include "gobang/rules/game.h"

namespace cli {

/// Reads "h8 i9" or "h8i9". An error message names `source` as the origin of the text.
std::vector<gobang::Point> parsePoints(const QString &text, const gobang::Board &board,
                                       const QString &source);

QStringList namesOf(const std::vector<gobang::Point> &points);

/// Returns a board of the usual size with the stones of --black and --white.
gobang::Board boardOf(const Invocation &call);

gobang::Rule ruleOf(const Invocation &call, std::optional<gobang::Rule> fallback = {});

} // namespace cli
