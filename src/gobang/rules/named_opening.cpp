#include "gobang/rules/named_opening.h"

#include "gobang/rules/symmetry.h"

#include <algorithm>

namespace gobang {
namespace {

constexpr Point centre{7, 7};

/// Black's third moves in the order of their numbers, after White's h9 and after White's i9.
constexpr std::array<std::string_view, NamedOpening::perKind> afterDirect{
    "h10", "i10", "j10", "i9", "j9", "i8", "j8", "h7", "i7", "j7", "h6", "i6", "j6"};
constexpr std::array<std::string_view, NamedOpening::perKind> afterIndirect{
    "j10", "j9", "j8", "j7", "j6", "i8", "i7", "i6", "h7", "h6", "g7", "g6", "f6"};

std::string reflectedText(Point point, unsigned symmetry)
{
    return toText(centre.moved(reflected(point.moved(centre, -1), symmetry), 1));
}

} // namespace

std::string NamedOpening::code() const
{
    return std::string(1, isDirect ? 'D' : 'I').append(std::to_string(number));
}

Game NamedOpening::game() const
{
    Game game({Board(), Rule::Renju});
    game.play(centre);
    game.play(parsePoint(isDirect ? "h9" : "i9"));
    game.play(parsePoint((isDirect ? afterDirect : afterIndirect)[number - 1]));
    return game;
}

std::optional<NamedOpening> openingOf(const Game &game)
{
    const auto &moves = game.moves();
    if (game.board().size() != Board::usualSize || game.start().board.stoneCount() > 0
        || game.start().toMove != Colour::Black || moves.size() < 3 || moves[0] != centre
        || !moves[1] || !moves[2])
        return std::nullopt;
    for (unsigned symmetry = 0; symmetry < symmetryCount; ++symmetry) {
        const std::string second = reflectedText(*moves[1], symmetry);
        const auto &thirds = second == "h9" ? afterDirect : afterIndirect;
        const auto *third = std::ranges::find(thirds, reflectedText(*moves[2], symmetry));
        if ((second == "h9" || second == "i9") && third != thirds.end())
            return NamedOpening{second == "h9", static_cast<int>(third - thirds.begin()) + 1};
    }
    return std::nullopt;
}

} // namespace gobang
