#pragma once

namespace engine {

/// Depths are counted in fractions of a ply.
inline constexpr int onePly = 64;

/// How selective the search is. These are set by hand; `trivium-train tune` can fit them. A move's
/// "gap" is how far its prior lies below the best one's, with 64 for a factor of e.
struct Tuning
{
    // The depth that a move costs. The forced block of a four is free.
    int fourCost = 64;
    int defenceCost = 40;
    int delayingFourCost = 32; ///< Made while under threat, so it only pushes the horizon.

    // A position this far above beta, or below alpha, is not searched.
    int futilityMargin = 40;
    int futilityMarginPerPly = 50;
    int razoringMargin = 150;
    int razoringMarginPerPly = 110;

    // Moves after so many, or with a wider gap, are not searched.
    int moveCountLimit = 48;       ///< In sixteenths.
    int moveCountLimitPerPly = 24; ///< In sixteenths.
    int gapLimit = 150;
    int gapLimitPerPly = 28;

    // The depth that a later move loses, until it proves better than the best.
    int gapReduction = 30;     ///< For each factor of e.
    int rankReduction = 24;    ///< Times the logarithms of the depth and of the rank.
    int cutNodeReduction = 40; ///< Where the first move was expected to refute.
    int pvNodeRelief = 50;
    int defenceRelief = 30;
    int threatRelief = 20;

    int noHashMoveReduction = 40; ///< For a deep position that has no best move yet.
    int singularMargin = 12;      ///< A ply.
    int singularExtension = 64;

    // What having refuted other moves adds to a move's prior, at most.
    int historyWeight = 80;
    int killerBonus = 50;

    int aspirationMargin = 35;

    bool operator==(const Tuning &) const = default;
};

} // namespace engine
