#include "gobang/training/games.h"

#include <fstream>

using namespace gobang;

namespace training {
namespace {

// A game starts with four bytes: version, rule, winner and length. Each step is then the point
// played, the best point and a score of two bytes. Numbers have their low byte first.
// Version 1 is for the usual board, and a point is one byte. Version 2 is for the others: a fifth
// byte gives the size, and a point is two bytes.
constexpr int noWinner = 255;

int versionOf(const PlayedGame &game)
{
    return game.size == Board::usualSize ? 1 : 2;
}

int pointBytesOf(const PlayedGame &game)
{
    return game.size == Board::usualSize ? 1 : 2;
}

int noPointOf(const PlayedGame &game)
{
    return (1 << 8 * pointBytesOf(game)) - 1;
}

void put(std::ostream &out, int number, int bytes = 1)
{
    for (int byte = 0; byte < bytes; ++byte)
        out.put(static_cast<char>(number >> 8 * byte));
}

int take(std::istream &in, int bytes = 1)
{
    int number = 0;
    for (int byte = 0; byte < bytes; ++byte)
        number |= (in.get() & 0xff) << 8 * byte;
    return number;
}

/// Returns nothing if the bytes are not a whole game.
std::optional<PlayedGame> readGame(std::istream &in)
{
    const int version = take(in);
    const int rule = take(in);
    const int winner = take(in);
    const int length = take(in);
    PlayedGame game{static_cast<Rule>(rule), version == 2 ? take(in) : Board::usualSize};
    if (!in || version != versionOf(game) || rule > static_cast<int>(Rule::Renju)
        || game.size < Board::minSize || game.size > Board::maxSize)
        return {};
    if (winner != noWinner)
        game.winner = winner == 0 ? Colour::Black : Colour::White;

    Board board(game.size);
    const auto takePoint = [&]() -> std::optional<Point> {
        const int number = take(in, pointBytesOf(game));
        if (number == noPointOf(game))
            return {};
        return Point{number % game.size, number / game.size};
    };
    for (int index = 0; index < length; ++index) {
        const auto played = takePoint();
        const auto best = takePoint();
        const auto score = static_cast<std::int16_t>(take(in, 2));
        if (!in || !played || !board.isFree(*played) || (best && !board.isFree(*best)))
            return {};
        board.place(*played, Colour::Black);
        game.steps.push_back({*played, best, score});
    }
    return game;
}

} // namespace

void write(std::ostream &out, const PlayedGame &game)
{
    put(out, versionOf(game));
    put(out, static_cast<int>(game.rule));
    put(out, game.winner ? static_cast<int>(*game.winner) : noWinner);
    put(out, static_cast<int>(game.steps.size()));
    if (versionOf(game) == 2)
        put(out, game.size);
    const auto putPoint = [&](std::optional<Point> point) {
        put(out, point ? point->row * game.size + point->column : noPointOf(game),
            pointBytesOf(game));
    };
    for (const PlayedGame::Step &step : game.steps) {
        putPoint(step.played);
        putPoint(step.best);
        put(out, step.score, 2);
    }
}

std::vector<PlayedGame> readGames(const std::filesystem::path &path)
{
    std::ifstream in(path, std::ios::binary);
    if (!in)
        throw std::runtime_error("cannot read " + path.string());
    std::vector<PlayedGame> games;
    while (auto game = readGame(in))
        games.push_back(std::move(*game));
    if (!in.eof())
        throw std::runtime_error(path.string() + " does not hold games of self-play");
    return games;
}

} // namespace training
