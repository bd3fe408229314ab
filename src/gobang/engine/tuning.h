#pragma once

namespace engine {

/// Depths are counted in fractions of a ply.
inline constexpr int onePly = 64;

/// The search's parameters, as `trivium-train tune` fitted them under the names in
/// training/tuner.cpp. A move's "gap" is how far its prior lies below the best move's, where 64 is
/// a factor of e in the odds.
struct Tuning
{
    // Fractional plies: each kind of move costs this much depth. The forced block of a four is
    // free.
    int threeCost = 49;
    int fourCost = 61;
    int defenceCost = 36;
    /// A four made under threat only delays that threat, so it is cheap, against the horizon
    /// effect.
    int delayingFourCost = 9;

    // Reverse futility pruning applies this far above beta, and razoring this far below alpha.
    int futilityMargin = 12;
    int futilityMarginPerPly = 81;
    int futilityMarginUnderThreat = 125; ///< It is added to those two.
    int razoringMargin = 37;
    int razoringMarginPerPly = 151;

    // Late move pruning skips the moves past this count, in sixteenths of a move, or past this gap.
    int moveCountLimit = 44;
    int moveCountLimitPerPly = 28;
    int gapLimit = 120;
    int gapLimitPerPly = 49;
    int gapLimitOnPv = 61; ///< It is added to those two.

    // While every move so far loses, the limits are this much wider. Past them the node gives up,
    // and scores this far below alpha. With no penalty it never does.
    int losingMoveCount = 151;
    int losingGap = 168;
    int givingUpPenalty = 223;

    // Late move reductions take this much depth from a move until it beats alpha. A relief gives
    // some back: at a PV node, for a defence, and for a move that makes a threat.
    int baseReduction = 45;
    int gapReduction = 39;     ///< It applies once for each factor of e in the gap.
    int rankReduction = 26;    ///< It is scaled by the logarithms of the depth and the move count.
    int deficitReduction = 29; ///< It applies for each 64 that the evaluation lies below alpha.
    int fourReduction = 35;
    int cutNodeReduction = 73; ///< It is added at an expected cut node.
    int pvNodeRelief = 17;
    int defenceRelief = 51;
    int threatRelief = -7;
    /// A reduced move is searched again this much deeper if it beat alpha clearly, and otherwise
    /// this much less deeply.
    int researchDepth = 40;

    int noHashMoveReduction = 16; ///< This is the internal iterative reduction.
    int singularDepth = 466;
    /// For each ply of depth, the other moves must fall this far short of a singular move.
    int singularMargin = 4;
    int singularExtension = 81;

    // The history, killer and countermove heuristics add at most this much to a move's prior.
    int historyWeight = 140;
    int killerBonus = 31;
    int countermoveBonus = 39;
    /// An evaluation takes this many 128ths of each error that the correction history expects.
    int correctionWeight = 68;

    /// The aspiration window starts at least this far to each side of the last score.
    int aspirationMargin = 11;

    bool operator==(const Tuning &) const = default;
};

/// Levels 4 to 9 keep these whenever the others are fitted again, so that a learner's place on the
/// ladder keeps its meaning.
inline constexpr Tuning ladderTuning{.threeCost = 64,
                                     .fourCost = 64,
                                     .defenceCost = 40,
                                     .delayingFourCost = 32,
                                     .futilityMargin = 40,
                                     .futilityMarginPerPly = 50,
                                     .futilityMarginUnderThreat = 0,
                                     .razoringMargin = 150,
                                     .razoringMarginPerPly = 110,
                                     .moveCountLimit = 48,
                                     .moveCountLimitPerPly = 24,
                                     .gapLimit = 150,
                                     .gapLimitPerPly = 28,
                                     .gapLimitOnPv = 0,
                                     .losingMoveCount = 0,
                                     .losingGap = 0,
                                     .givingUpPenalty = 0,
                                     .baseReduction = 0,
                                     .gapReduction = 30,
                                     .rankReduction = 24,
                                     .deficitReduction = 0,
                                     .fourReduction = 0,
                                     .cutNodeReduction = 40,
                                     .pvNodeRelief = 50,
                                     .defenceRelief = 30,
                                     .threatRelief = 20,
                                     .researchDepth = 0,
                                     .noHashMoveReduction = 40,
                                     .singularDepth = 6 * onePly,
                                     .singularMargin = 12,
                                     .singularExtension = 64,
                                     .historyWeight = 80,
                                     .killerBonus = 50,
                                     .countermoveBonus = 0,
                                     .correctionWeight = 0,
                                     .aspirationMargin = 35};

} // namespace engine
