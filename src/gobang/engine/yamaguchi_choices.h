#pragma once

#include "gobang/engine/opening_scores.h"
#include "gobang/engine/search_limits.h"
#include "gobang/rules/action.h"

#include <stop_token>

namespace engine {

/// Works out a row of `openingScores`, with that many nodes for each fifth move.
ScoreByCount scoreOpening(const gobang::Game &opening, std::uint64_t nodes);

/// Takes the step of Yamaguchi's rule that is due. It does so equally well at every level, since a
/// poor choice would decide the game before it starts. Of the limits, only the time, the noise and
/// the seed count.
gobang::Action takeYamaguchiStep(const gobang::MatchState &state, const Limits &limits,
                                 const std::stop_token &stop = {});

} // namespace engine
