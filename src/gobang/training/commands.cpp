#include "gobang/training/commands.h"

#include "gobang/engine/yamaguchi_choices.h"
#include "gobang/rules/names.h"
#include "gobang/tournament/tally.h"
#include "gobang/training/arguments.h"
#include "gobang/training/calibration.h"
#include "gobang/training/first_weights.h"
#include "gobang/training/puzzle_finder.h"
#include "gobang/training/samples.h"
#include "gobang/training/tuner.h"

#include <fstream>
#include <iostream>
#include <mutex>
#include <sstream>
#include <thread>
#include <utility>

using namespace engine;
using namespace gobang;

namespace training {
namespace {

constexpr std::uint64_t openingNodes = 3000;

std::string contentOf(const std::string &path)
{
    std::ifstream in(path, std::ios::binary);
    if (!in)
        throw std::runtime_error("cannot read " + path);
    return {std::istreambuf_iterator<char>(in), {}};
}

std::ofstream created(const std::string &path, std::ios::openmode mode = std::ios::trunc)
{
    std::ofstream out(path, std::ios::binary | mode);
    if (!out)
        throw std::runtime_error("cannot write " + path);
    return out;
}

void finish(std::ofstream &out, const std::string &path)
{
    if (!out.flush())
        throw std::runtime_error("cannot write " + path);
}

/// A contestant built from the options that start with `prefix`. It owns its weights.
struct ConfiguredContestant : Contestant
{
    explicit ConfiguredContestant(const Arguments &arguments, const std::string &prefix = {})
    {
        if (arguments.has(prefix + "weights")) {
            const std::string bytes = contentOf(arguments.text(prefix + "weights"));
            weights = Weights::fromBytes(
                {reinterpret_cast<const unsigned char *>(bytes.data()), bytes.size()});
            if (!weights)
                throw std::runtime_error("--" + prefix + "weights does not fit this build");
            options.weights = weights.get();
        }
        if (arguments.text(prefix + "evaluation", "network") == "classical")
            options.evaluation = Evaluation::Classical;
        if (arguments.has(prefix + "tuning"))
            options.tuning = parseTuning(contentOf(arguments.text(prefix + "tuning")));
        if (arguments.has("ms"))
            limits.time = std::chrono::milliseconds(arguments.count("ms"));
        else
            limits.nodes = arguments.count(prefix + "nodes", arguments.count("nodes", 5000));
        stopsEarly = arguments.count("adjudicate", 0) != 0;
        options.hashBytes = 256 * limits.nodes.value_or(1000 * arguments.count("ms", 1));
    }

    Game opening(const Start &empty, OpeningBalance balance, Random &random) const
    {
        Engine judge(options);
        return makeOpening(judge, empty, balance, random);
    }

    std::array<Contestant, 2> forBothSides() const
    {
        return {Contestant{options, limits, stopsEarly}, {options, limits, stopsEarly}};
    }

    std::unique_ptr<Weights> weights;
};

int threadsOf(const Arguments &arguments)
{
    return arguments.count("threads", static_cast<int>(std::thread::hardware_concurrency()));
}

Rule ruleOf(const Arguments &arguments, int game)
{
    if (!arguments.has("rule"))
        return mixedRule(game);
    if (const auto rule = ruleNames.parse(arguments.text("rule")))
        return *rule;
    throw std::runtime_error("--rule must be freestyle, standard or renju");
}

int sizeOf(const Arguments &arguments)
{
    const int size = arguments.count("size", Board::usualSize);
    if (size < Board::minSize || size > Board::maxSize)
        throw std::runtime_error("--size must be from " + std::to_string(Board::minSize) + " to "
                                 + std::to_string(Board::maxSize));
    return size;
}

Start emptyBoardOf(const Arguments &arguments, int game)
{
    return {Board(sizeOf(arguments)), ruleOf(arguments, game)};
}

/// Reports every few seconds, and tells when the run's time is up.
class Progress
{
public:
    explicit Progress(const Arguments &arguments)
        : m_end(Clock::now() + std::chrono::seconds(arguments.count("seconds", INT32_MAX)))
    {}

    bool shouldContinue(const std::string &state)
    {
        if (Clock::now() > m_reported + std::chrono::seconds(15)) {
            m_reported = Clock::now();
            std::cerr << state + '\n';
        }
        return Clock::now() < m_end;
    }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point m_end;
    Clock::time_point m_reported = Clock::now();
};

void writeFirstWeights(const Arguments &arguments)
{
    std::ofstream out = created(arguments.text("out"));
    out.write(reinterpret_cast<const char *>(firstWeights().get()), sizeof(Weights));
    finish(out, arguments.text("out"));
}

void selfPlay(const Arguments &arguments)
{
    const ConfiguredContestant contestant(arguments);
    const std::string path = arguments.text("out");
    const int seed = arguments.count("seed");
    const auto earlier =
        std::filesystem::exists(path) ? readGames(path) : std::vector<PlayedGame>();
    std::ofstream out = created(path, std::ios::app);
    // An interrupted run may have left half a game.
    std::ostringstream wholeGames;
    for (const PlayedGame &game : earlier)
        write(wholeGames, game);
    std::filesystem::resize_file(path, wholeGames.view().size());

    Progress progress(arguments);
    runInOrder(
        static_cast<int>(earlier.size()), arguments.count("games"), threadsOf(arguments),
        [&](int index) -> Continuation {
            Random random = randomFor(seed, index);
            const Game opening = contestant.opening({Board(mixedSize(index)), mixedRule(index)},
                                                    {*contestant.limits.nodes / 2, 250}, random);
            return [&, index, game = playGame(opening, contestant.forBothSides(), 0.06, random)] {
                write(out, game);
                return out && progress.shouldContinue(std::to_string(index + 1) + " games");
            };
        });
    finish(out, path);
}

/// Returns the file's games on one size of board, since the trainer takes each size by itself.
std::vector<PlayedGame> gamesOf(const Arguments &arguments)
{
    std::vector<PlayedGame> games = readGames(arguments.text("games"));
    std::erase_if(games,
                  [size = sizeOf(arguments)](const PlayedGame &game) { return game.size != size; });
    return games;
}

void printSamples(const Arguments &arguments)
{
    for (const PlayedGame &game : gamesOf(arguments)) {
        for (const Sample &sample : samplesOf(game))
            write(std::cout, sample);
    }
}

/// Prints the engine's value and prior for each sample, to check the quantised weights against the
/// model.
void printVerdicts(const Arguments &arguments)
{
    const ConfiguredContestant contestant(arguments);
    Evaluator evaluator(sizeOf(arguments), *contestant.options.weights,
                        contestant.options.evaluation);
    for (const PlayedGame &game : gamesOf(arguments)) {
        forEachSearched(game, [&](Position &position, std::size_t index) {
            Activations activations;
            std::array<RankedMove, 1> best;
            std::cout << evaluator.evaluate(position, activations) << ' ';
            evaluator.rank(position, activations, CellSet(cellOf(*game.steps[index].best)), best);
            std::cout << best[0].prior << '\n';
        });
    }
}

void duel(const Arguments &arguments)
{
    const ConfiguredContestant first(arguments);
    const ConfiguredContestant second(arguments, "rival-");
    const int seed = arguments.count("seed", 1);
    emptyBoardOf(arguments, 0);
    Progress progress(arguments);
    Tally tally;
    // A few pairs say too little about the variance for a sequential test.
    const auto ratio = [&] {
        return arguments.has("sprt") && tally.games() >= 60
                   ? tally.logLikelihoodRatio(0, arguments.count("sprt"))
                   : 0;
    };
    runInOrder(0, arguments.count("pairs"), threadsOf(arguments), [&](int index) -> Continuation {
        Random random = randomFor(seed, index);
        const Game opening =
            second.opening(emptyBoardOf(arguments, index), {openingNodes, 120}, random);
        return [&, pair = playPair(opening, first, second, random)] {
            tally.addPair(pair.games[0].winner, pair.games[1].winner);
            return progress.shouldContinue(tally.toText())
                   && std::abs(ratio()) < Tally::decisiveRatio;
        };
    });
    std::cout << tally.toText();
    if (arguments.has("sprt"))
        std::cout << (std::abs(ratio()) < Tally::decisiveRatio ? " undecided"
                      : ratio() > 0                            ? " passed"
                                                               : " failed");
    std::cout << '\n';
}

void tune(const Arguments &arguments)
{
    const ConfiguredContestant contestant(arguments);
    const int seed = arguments.count("seed");
    const double rate = 1.0 / arguments.count("patience", 150);
    std::ofstream games = created(arguments.text("out"));
    Progress progress(arguments);
    std::mutex mutex;
    SpsaTuner tuner(contestant.options.tuning);
    runInOrder(0, arguments.count("pairs"), threadsOf(arguments), [&](int index) -> Continuation {
        Random random = randomFor(seed, index);
        const Game opening =
            contestant.opening({Board(), mixedRule(index)}, {openingNodes, 150}, random);
        const SpsaTuner::Trial trial = (std::scoped_lock(mutex), tuner.propose(random));
        std::array<Contestant, 2> versions = contestant.forBothSides();
        versions[0].options.tuning = trial.up;
        versions[1].options.tuning = trial.down;
        return [&, index, trial, pair = playPair(opening, versions[0], versions[1], random)] {
            const std::scoped_lock lock(mutex);
            tuner.learn(trial, pair.lead, rate);
            for (const PlayedGame &game : pair.games)
                write(games, game);
            return progress.shouldContinue(std::to_string(index + 1)
                                           + " pairs: " + toText(tuner.current()));
        };
    });
    std::cout << toText(tuner.current()) << '\n';
    finish(games, arguments.text("out"));
}

/// Calibration plays new games, so that the weights cannot have been fitted to them.
void calibrate(const Arguments &arguments)
{
    const ConfiguredContestant contestant(arguments);
    const int seed = arguments.count("seed");
    Progress progress(arguments);
    Calibration calibration;
    runInOrder(0, arguments.count("games"), threadsOf(arguments), [&](int index) -> Continuation {
        Random random = randomFor(seed, index);
        const Game opening =
            contestant.opening({Board(), mixedRule(index)}, {openingNodes, 400}, random);
        return [&, index, game = playGame(opening, contestant.forBothSides(), 0, random)] {
            calibration.add(game);
            return progress.shouldContinue(std::to_string(index + 1) + " games");
        };
    });
    std::cout << calibration.toText();
}

void printOpenings(const Arguments &arguments)
{
    const ConfiguredContestant contestant(arguments);
    const int seed = arguments.count("seed");
    const Start empty = emptyBoardOf(arguments, 0);
    runInOrder(0, arguments.count("count"), threadsOf(arguments), [&](int index) -> Continuation {
        Random random = randomFor(seed, index);
        return [game = contestant.opening(empty, {*contestant.limits.nodes}, random)] {
            for (const Move move : game.moves())
                std::cout << toText(move);
            return static_cast<bool>(std::cout << std::endl);
        };
    });
}

void printOpeningScores(const Arguments &arguments)
{
    const int nodes = arguments.count("nodes", 120'000);
    runInOrder(0, NamedOpening::count, threadsOf(arguments), [&](int index) -> Continuation {
        const NamedOpening opening = NamedOpening::at(index);
        return [opening, scores = scoreOpening(opening.game(), nodes)] {
            for (const char *before = "{"; const Score score : scores)
                std::cout << std::exchange(before, ", ") << score;
            return static_cast<bool>(std::cout << "}, // " << opening.code() << std::endl);
        };
    });
}

void findPuzzles(const Arguments &arguments)
{
    PuzzleFinder finder(arguments.count("seed"), arguments.count("percent", 100));
    Progress progress(arguments);
    for (int game = 0; game < arguments.count("games") && finder.missing() > 0; ++game) {
        finder.searchGame(game);
        if (!progress.shouldContinue(std::to_string(game + 1) + " games, "
                                     + std::to_string(finder.missing()) + " puzzles to find"))
            break;
    }
    std::ofstream out = created(arguments.text("out"));
    for (const teaching::Puzzle &puzzle : finder.puzzles())
        out << toRow(puzzle) << '\n';
    finish(out, arguments.text("out"));
}

struct Command
{
    std::string_view name;
    std::string_view synopsis;
    void (*run)(const Arguments &);
};

constexpr std::array<Command, 10> commands{{
    {"first-weights", "--out FILE", writeFirstWeights},
    {"self-play",
     "--out FILE --games N --seed N [--weights FILE] [--evaluation classical] [--tuning FILE] "
     "[--nodes N] [--seconds N] [--threads N]",
     selfPlay},
    {"samples", "--games FILE [--size N]", printSamples},
    {"verdicts", "--games FILE [--size N] [--weights FILE] [--evaluation classical]",
     printVerdicts},
    {"duel",
     "--pairs N [--weights FILE] [--evaluation classical] [--tuning FILE] [--rival-weights FILE] "
     "[--rival-evaluation classical] [--rival-tuning FILE] [--nodes N] [--rival-nodes N] [--ms N] "
     "[--rule R] [--size N] [--sprt ELO] [--adjudicate 1] [--seed N] [--seconds N] [--threads N]",
     duel},
    {"tune",
     "--out FILE --pairs N --seed N [--weights FILE] [--tuning FILE] [--nodes N] [--ms N] "
     "[--patience N] [--adjudicate 1] [--seconds N] [--threads N]",
     tune},
    {"calibrate", "--games N --seed N [--weights FILE] [--nodes N] [--seconds N] [--threads N]",
     calibrate},
    {"openings",
     "--count N --seed N [--rule R] [--size N] [--weights FILE] [--nodes N] [--threads N]",
     printOpenings},
    {"opening-scores", "[--nodes N] [--threads N]", printOpeningScores},
    {"puzzles", "--out FILE --games N --seed N [--percent N] [--seconds N]", findPuzzles},
}};

} // namespace

int run(std::span<const std::string> arguments)
{
    const auto *command = arguments.empty()
                              ? commands.end()
                              : std::ranges::find(commands, arguments[0], &Command::name);
    if (command == commands.end()) {
        for (const Command &each : commands)
            std::cerr << "trivium-train " << each.name << ' ' << each.synopsis << '\n';
        return 2;
    }
    try {
        command->run(Arguments(arguments.subspan(1), command->synopsis));
        return 0;
    } catch (const std::runtime_error &error) {
        std::cerr << "trivium-train: " << error.what() << '\n';
        return 2;
    }
}

} // namespace training
