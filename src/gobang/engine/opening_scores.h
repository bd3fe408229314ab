#pragma once

#include "gobang/engine/score.h"
#include "gobang/rules/named_opening.h"
#include "gobang/rules/yamaguchi.h"

#include <array>

namespace engine {

/// Black's score in an opening under Yamaguchi's rule, for each N: that of the Nth best fifth move,
/// after White's best fourth.
using ScoreByCount = std::array<Score, gobang::maxFifths - gobang::minFifths + 1>;

/// A game has no time for these searches, so `trivium-train opening-scores` prints the rows.
inline constexpr std::array<ScoreByCount, gobang::NamedOpening::count> openingScores{{
    {278, 256, 170, 82, 59, -79, -127},           // D1
    {344, 326, 266, 201, 128, 45, 30},            // D2
    {119, 103, 98, 12, -19, -160, -325},          // D3
    {496, 425, 362, 239, 164, 98, 15},            // D4
    {229, 67, 51, 40, -71, -133, -242},           // D5
    {173, 126, 98, 8, -37, -180, -372},           // D6
    {342, 50, -57, -70, -239, -243, -249},        // D7
    {47, 41, 0, -23, -75, -125, -225},            // D8
    {205, 112, -6, -338, -561, -645, -739},       // D9
    {113, -17, -166, -169, -336, -367, -510},     // D10
    {56, -106, -219, -343, -497, -603, -649},     // D11
    {114, -119, -269, -391, -478, -514, -668},    // D12
    {-298, -493, -547, -600, -777, -913, -1288},  // D13
    {17, -180, -215, -459, -509, -554, -559},     // I1
    {330, 290, 248, 194, 135, 128, 39},           // I2
    {232, 188, 174, 109, -16, -19, -33},          // I3
    {318, 277, 232, 118, 68, -71, -131},          // I4
    {89, -69, -213, -260, -343, -347, -648},      // I5
    {239, 158, 70, 11, -48, -75, -133},           // I6
    {329, 315, 225, 217, 87, 9, -53},             // I7
    {120, 18, -51, -71, -112, -168, -309},        // I8
    {247, 96, 94, -15, -87, -260, -464},          // I9
    {225, 144, 34, -110, -122, -160, -292},       // I10
    {167, 73, 20, -106, -424, -471, -661},        // I11
    {115, 17, -115, -208, -540, -641, -938},      // I12
    {-340, -478, -730, -806, -982, -1062, -1081}, // I13
}};

} // namespace engine
