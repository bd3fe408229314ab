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
    {130, 70, 30, 24, 20, -4, -82},             // D1
    {154, 130, 106, 101, 33, 25, -4},           // D2
    {34, 32, 17, 16, 10, -70, -170},            // D3
    {316, 285, 237, 150, 112, -13, -25},        // D4
    {115, 54, 26, 10, 6, 4, -43},               // D5
    {138, 72, 22, 15, 0, -17, -47},             // D6
    {128, 8, -28, -84, -117, -190, -272},       // D7
    {99, 72, 38, 15, -19, -52, -160},           // D8
    {95, 57, 1, -278, -326, -348, -518},        // D9
    {85, 25, -47, -99, -205, -277, -341},       // D10
    {-88, -93, -125, -227, -245, -275, -300},   // D11
    {25, -48, -53, -167, -196, -600, -606},     // D12
    {-169, -216, -411, -449, -535, -667, -699}, // D13
    {49, -3, -81, -197, -220, -235, -306},      // I1
    {128, 107, 105, 70, 52, 15, -10},           // I2
    {141, 71, 38, 17, 15, -2, -102},            // I3
    {145, 122, 108, 83, 50, 5, 2},              // I4
    {19, -38, -43, -105, -126, -194, -218},     // I5
    {145, 92, 34, 7, -9, -80, -104},            // I6
    {217, 178, 174, 108, 83, 26, 9},            // I7
    {64, -11, -21, -22, -83, -91, -110},        // I8
    {146, 78, 35, 16, -50, -77, -133},          // I9
    {85, 54, 40, -53, -62, -120, -154},         // I10
    {80, 64, -40, -70, -143, -168, -238},       // I11
    {8, -34, -111, -204, -223, -478, -591},     // I12
    {-185, -376, -465, -592, -622, -714, -791}, // I13
}};

} // namespace engine
