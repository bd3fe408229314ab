#pragma once

#include "gobang/rules/rules.h"

#include <vector>

namespace gobang {

enum class Foul : std::uint8_t { Overline, DoubleFour, DoubleThree };

/// Returns the foul that Black would commit under Renju by playing on `point`, which must be free.
std::optional<Foul> foulAt(const Board &board, Point point);

/// Returns the overline, fours or threes that make up that foul, each from its first stone to its
/// last.
std::vector<Row> foulLines(const Board &board, Point point);

/// Returns every four and open three of either colour. A row's length counts its stones.
std::vector<Row> threatsOn(const Board &board, Rule rule);

/// One colour's stones on a line that has a name in the course.
struct Formation
{
    enum class Kind : std::uint8_t { OpenTwo, OpenThree, Four, OpenFour };

    Kind kind;
    Row stones;
    /// The allowed points on which a two becomes an open three, a three an open four, or a four
    /// five.
    std::vector<Point> points;

    bool operator==(const Formation &) const = default;
};

/// Returns the formations that a stone on the free `point` would be part of. Each line gives only
/// its strongest kind.
std::vector<Formation> formationsMadeBy(const Board &board, Point point, Colour colour, Rule rule);

/// Returns that colour's formations of the kind.
std::vector<Formation> formationsOn(const Board &board, Formation::Kind kind, Colour colour,
                                    Rule rule);

/// Returns the free points on which that colour would win.
std::vector<Point> fivePoints(const Board &board, Colour colour, Rule rule);

} // namespace gobang
