#pragma once

namespace engine {

/// Depths are counted in fractions of a ply.
inline constexpr int onePly = 64;

/// The search's parameters. They have not been fitted; `trivium-train tune` can do that, under the
/// names in training/tuner.cpp. A move's "gap" is how far its prior lies below the best move's,
/// where 64 is a factor of e in the odds.
struct Tuning
{
    // Fractional plies: each kind of move costs this much depth. The forced block of a four is
    // free.
    int fourCost = 64;
    int defenceCost = 40;
    /// A four made under threat only delays that threat, so it is cheap, against the horizon
    /// effect.
    int delayingFourCost = 32;

    // Reverse futility pruning applies this far above beta, and razoring this far below alpha.
    int futilityMargin = 40;
    int futilityMarginPerPly = 50;
    int razoringMargin = 150;
    int razoringMarginPerPly = 110;

    // Late move pruning skips the moves past this count, in sixteenths of a move, or past this gap.
    int moveCountLimit = 48;
    int moveCountLimitPerPly = 24;
    int gapLimit = 150;
    int gapLimitPerPly = 28;

    // Late move reductions take this much depth from a move until it beats alpha. A relief gives
    // some back: at a PV node, for a defence, and for a move that makes a threat.
    int gapReduction = 30;     ///< It applies once for each factor of e in the gap.
    int rankReduction = 24;    ///< It is scaled by the logarithms of the depth and the move count.
    int cutNodeReduction = 40; ///< It is added at an expected cut node.
    int pvNodeRelief = 50;
    int defenceRelief = 30;
    int threatRelief = 20;

    int noHashMoveReduction = 40; ///< This is the internal iterative reduction.
    /// For each ply of depth, the other moves must fall this far short of a singular move.
    int singularMargin = 12;
    int singularExtension = 64;

    // The history and killer heuristics add at most this much to a move's prior.
    int historyWeight = 80;
    int killerBonus = 50;

    /// The aspiration window starts at least this far to each side of the last score.
    int aspirationMargin = 35;

    bool operator==(const Tuning &) const = default;
};

} // namespace engine
