#include "gobang/training/games.h"

#include <fstream>

using namespace gobang;

namespace training {
namespace {

// A game is four bytes (version, rule, winner, length) and four for each step (played, best, and
// the score, low byte first).
using Quad = std::array<std::uint8_t, 4>;
constexpr int version = 1;
constexpr int none = 255;
constexpr int size = Board::usualSize;

int byteOf(Point point)
{
    return point.row * size + point.column;
}

Point pointOf(int byte)
{
    return {byte % size, byte / size};
}

std::optional<Quad> readQuad(std::istream &in)
{
    Quad quad{};
    return in.read(reinterpret_cast<char *>(quad.data()), quad.size()) ? std::optional(quad)
                                                                       : std::nullopt;
}

} // namespace

void write(std::ostream &out, const PlayedGame &game)
{
    const auto put = [&](auto... bytes) { (out.put(static_cast<char>(bytes)), ...); };
    put(version, game.rule, game.winner ? static_cast<int>(*game.winner) : none, game.steps.size());
    for (const PlayedGame::Step &step : game.steps)
        put(byteOf(step.played), step.best ? byteOf(*step.best) : none, step.score,
            step.score >> 8);
}

std::vector<PlayedGame> readGames(const std::filesystem::path &path)
{
    std::ifstream in(path, std::ios::binary);
    if (!in)
        throw std::runtime_error("cannot read " + path.string());
    const auto require = [&](bool condition) {
        if (!condition)
            throw std::runtime_error(path.string() + " does not hold games of self-play");
    };

    std::vector<PlayedGame> games;
    while (const auto header = readQuad(in)) {
        const auto [itsVersion, rule, winner, length] = *header;
        require(itsVersion == version && rule <= static_cast<int>(Rule::Renju));
        PlayedGame game{static_cast<Rule>(rule)};
        if (winner != none)
            game.winner = winner == 0 ? Colour::Black : Colour::White;
        Board board;
        for (int index = 0; index < length; ++index) {
            const auto quad = readQuad(in);
            if (!quad)
                return games;
            const auto [played, best, low, high] = *quad;
            require(board.isFree(pointOf(played)) && (best == none || board.isFree(pointOf(best))));
            board.place(pointOf(played), Colour::Black);
            game.steps.push_back({pointOf(played),
                                  best == none ? std::nullopt : std::optional(pointOf(best)),
                                  static_cast<std::int16_t>(low | high << 8)});
        }
        games.push_back(std::move(game));
    }
    return games;
}

} // namespace training
