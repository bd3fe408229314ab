#pragma once

#include "cli/invocation.h"
#include "gobang/rules/game.h"

namespace cli {

/// Reads "h8 i9" or "h8i9". A fault is reported as one of `source`.
std::vector<gobang::Point> parsePoints(const QString &text, const gobang::Board &board,
                                       const QString &source);

/// The stones of --black and --white, on the usual board.
gobang::Board boardOf(const Invocation &call);

gobang::Rule ruleOf(const Invocation &call, std::optional<gobang::Rule> fallback = {});

} // namespace cli
