#include "gobang/training/samples.h"

#include "gobang/engine/network.h"
#include "gobang/engine/score.h"
#include "gobang/engine/tactics.h"

#include <ostream>

using namespace engine;
using namespace gobang;

namespace training {
namespace {

/// As in TD(lambda), this share of a position's target comes from the positions after it.
constexpr double tdLambda = 0.75;

/// Returns each step's value target: the winning chance of the side that moves.
std::vector<double> targetsOf(const PlayedGame &game)
{
    std::vector<double> targets(game.steps.size());
    double later = game.winner ? 0 : 0.5;
    for (auto index = std::ssize(targets) - 1; index >= 0; --index) {
        const PlayedGame::Step &step = game.steps[index];
        later = 1 - later;
        // The play after an exploratory move says nothing about this position.
        if (step.best && (step.best != step.played || isDecided(step.score)))
            later = winningChance(step.score, scoreScale);
        else if (step.best)
            later = std::lerp(winningChance(step.score, scoreScale), later, tdLambda);
        targets[index] = later;
    }
    return targets;
}

std::uint16_t indexOf(Point point, int size)
{
    return static_cast<std::uint16_t>(point.row * size + point.column);
}

Sample featuresOf(Position &position, const Accumulator &accumulator, int size)
{
    Sample sample{.points = std::vector<Sample::Features>(size * size),
                  .role = static_cast<std::uint16_t>(roleOf(position.rule(), position.toMove()))};
    const CellSet near = position.nearCells();
    const CellSet candidates = candidateMoves(position);
    Board(size).forEachPoint([&](Point point) {
        const Cell cell = cellOf(point);
        Sample::Features &features = sample.points[indexOf(point, size)];
        for (int direction = 0; direction < 4; ++direction)
            features.lines[direction] = accumulator.planes().lineAt(cell, direction);
        if (position.emptyCells().contains(cell)) {
            features.own = position.pattern(position.toMove(), cell).combination;
            features.other = position.pattern(position.opponent(), cell).combination;
        }
        const Span span = accumulator.spans()[point.row];
        if (point.column >= span.first && point.column < span.end)
            features.own |= Sample::isPooled;
        if (near.contains(cell))
            features.own |= Sample::isNear;
        if (candidates.contains(cell))
            features.own |= Sample::isCandidate;
    });
    return sample;
}

} // namespace

void write(std::ostream &out, const Sample &sample)
{
    const std::array targets{sample.role, sample.best, sample.chance, sample.weight};
    for (const auto bytes : {std::as_bytes(std::span(sample.points)),
                             std::as_bytes(std::span<const std::uint16_t>(targets))})
        out.write(reinterpret_cast<const char *>(bytes.data()), std::ssize(bytes));
}

void forEachSearched(const PlayedGame &game,
                     const std::function<void(Position &, std::size_t)> &visit)
{
    Position position({Board(game.size), game.rule});
    for (std::size_t index = 0; index < game.steps.size(); ++index) {
        if (game.steps[index].best && position.count(position.opponent(), Threat::Five) == 0)
            visit(position, index);
        position.play(cellOf(game.steps[index].played));
    }
}

std::vector<Sample> samplesOf(const PlayedGame &game)
{
    const std::vector<double> targets = targetsOf(game);
    std::vector<Accumulator> accumulators{{game.size, Colour::Black}, {game.size, Colour::White}};
    std::vector<Sample> samples;
    forEachSearched(game, [&](Position &position, std::size_t index) {
        const PlayedGame::Step &step = game.steps[index];
        Accumulator &accumulator = accumulators[static_cast<int>(position.toMove())];
        accumulator.follow(position);
        Sample &sample = samples.emplace_back(featuresOf(position, accumulator, game.size));
        sample.best = indexOf(*step.best, game.size);
        sample.chance = static_cast<std::uint16_t>(targets[index] * Sample::certain);
        sample.weight = isLoss(step.score) ? Sample::certain / 4 : Sample::certain;
    });
    return samples;
}

} // namespace training
