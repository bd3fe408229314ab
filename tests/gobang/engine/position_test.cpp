#include "gobang/engine/evaluator.h"
#include "gobang/engine/tactics.h"
#include "helpers/positions.h"
#include "helpers/reference_data.h"

using namespace engine;
using namespace gobang;
using namespace helpers;

namespace {

/// Updates `position` to the game's latest move. It first plays and undoes another move, to test
/// undoing too.
void follow(std::optional<Position> &position, const Game &game)
{
    if (game.moveCount() == 0) {
        position.emplace(game.position());
        return;
    }
    position->play(*position->emptyCells().begin());
    position->takeBack();
    position->play(cellOf(*game.moves().back()));
}

/// Returns the evaluation, followed by the prior of each move near the stones.
std::vector<int> outputsOf(Evaluator &evaluator, const Position &position)
{
    Activations activations;
    std::array<RankedMove, cellCount> storage;
    std::vector verdict{evaluator.evaluate(position, activations)};
    for (const RankedMove &move :
         evaluator.rank(position, activations, position.nearCells(), storage))
        verdict.push_back(move.prior);
    return verdict;
}

int fivePoints(const Board &board, Colour colour, Rule rule)
{
    int count = 0;
    board.forEachPoint([&](Point point) {
        count += board.isFree(point) && winningRow(board, point, colour, rule);
    });
    return count;
}

} // namespace

class PositionTest : public QObject
{
    Q_OBJECT

private slots:
    void incrementalStateAgreesWithRecomputing()
    {
        std::optional<Position> position;
        forRandomPositions(18, 3, [&](const Game &game) {
            follow(position, game);
            const Position fresh(game.position());
            QCOMPARE(position->hash(), fresh.hash());
            QVERIFY(position->nearCells() == fresh.nearCells());
            for (const Colour colour : {Colour::Black, Colour::White}) {
                std::array<int, 8> counts{};
                for (const Cell cell : fresh.emptyCells()) {
                    QCOMPARE(position->pattern(colour, cell), fresh.pattern(colour, cell));
                    QCOMPARE(position->fours(colour).contains(cell),
                             fresh.threat(colour, cell) >= Threat::Four);
                    ++counts[static_cast<int>(fresh.threat(colour, cell))];
                }
                for (int threat = 1; threat < 8; ++threat)
                    QCOMPARE(position->count(colour, static_cast<Threat>(threat)), counts[threat]);
            }
        });
    }

    void threatsAndFoulsAgreeWithTheJudge()
    {
        int fouls = 0;
        forRandomPositions(24, 4, [&](const Game &game) {
            Position position(game.position());
            const Colour own = game.toMove();
            const bool hasFive = position.count(own, Threat::Five) > 0;
            for (const Cell cell : position.nearCells()) {
                const Point point = pointOf(cell);
                const Threat threat = position.threat(own, cell);
                QCOMPARE(position.isAllowed(own, cell), !game.check(point));
                QCOMPARE(threat == Threat::Five,
                         winningRow(game.board(), point, own, game.rule()).has_value());
                fouls += game.check(point) ? 1 : 0;
                if (hasFive || game.check(point))
                    continue;
                Board after = game.board();
                after.place(point, own);
                QCOMPARE(std::min(fivePoints(after, own, game.rule()), 2),
                         (threat >= Threat::Four) + (threat >= Threat::OpenFour));
            }
        });
        QVERIFY(fouls > 50);
    }

    void publishedFoulsAgreeWithTheJudge()
    {
        SKIP_WITHOUT_REFERENCE_DATA();
        for (const QStringList &row : referenceRows("renju_fouls.tsv")) {
            const Game game({boardOf(row[1], row[2]), Rule::Renju});
            Position position(game.position());
            for (const Cell cell : CellSet(position.emptyCells()))
                QVERIFY2(position.isAllowed(Colour::Black, cell) == !game.check(pointOf(cell)),
                         qPrintable(row[0]));
        }
    }

    void noDefenceIsLeftOut()
    {
        int threatened = 0;
        forRandomPositions(60, 5, [&](const Game &game) {
            Position position(game.position());
            if (position.count(Colour::Black, Threat::Five)
                    + position.count(Colour::White, Threat::Five)
                > 0)
                return;
            const auto defences = findDefences(position);
            threatened += defences ? 1 : 0;
            for (const Cell cell : defences ? position.emptyCells() : CellSet()) {
                if (!position.isAllowed(game.toMove(), cell))
                    continue;
                position.play(cell);
                QVERIFY2(defences->contains(cell) || findQuickWin(position),
                         qPrintable(movesOf(game)));
                position.takeBack();
            }
        });
        QVERIFY(threatened > 200);
    }

    void everyKernelFollowsAGameAndGivesTheSameIntegers()
    {
        std::optional<Position> position;
        std::vector<std::unique_ptr<Evaluator>> followers;
        forRandomPositions(6, 6, [&](const Game &game) {
            const int size = game.board().size();
            follow(position, game);
            if (game.moveCount() == 0) {
                followers.clear();
                for (const Kernels &kernels : Kernels::available())
                    followers.push_back(std::make_unique<Evaluator>(size, Weights::builtIn(),
                                                                    Evaluation::Network, kernels));
            }
            const auto portable = std::make_unique<Evaluator>(
                size, Weights::builtIn(), Evaluation::Network, Kernels::available().front());
            const std::vector<int> expected = outputsOf(*portable, Position(game.position()));
            for (const auto &follower : followers) {
                // Evaluating a variation must not affect later results.
                position->play(*position->emptyCells().begin());
                position->pass();
                outputsOf(*follower, *position);
                position->pass();
                position->takeBack();
                QCOMPARE(outputsOf(*follower, *position), expected);
            }
        });
    }

    void aMirroredBoardHasTheSamePriors()
    {
        const auto sortedPriors = [](const Game &game) {
            std::vector<int> verdict = outputsOf(
                *std::make_unique<Evaluator>(15, Weights::builtIn()), Position(game.position()));
            std::sort(verdict.begin() + 1, verdict.end());
            return verdict;
        };
        const std::vector<int> expected = sortedPriors(gameOf("c3 d4 e3 d2 b5"));
        QCOMPARE(sortedPriors(gameOf("m3 l4 k3 l2 n5")), expected);
        QCOMPARE(sortedPriors(gameOf("c13 d12 e13 d14 b11")), expected);
        QVERIFY(sortedPriors(gameOf("c3 d4 e3 d2 b6")) != expected);
    }

    void weightsOfAnotherVersionOrSizeAreRefused()
    {
        const auto *first = reinterpret_cast<const unsigned char *>(&Weights::builtIn());
        std::vector<unsigned char> bytes(first, first + sizeof(Weights));
        QVERIFY(Weights::fromBytes(bytes));
        QVERIFY(!Weights::fromBytes(std::span(bytes).subspan(1)));
        ++bytes[offsetof(Weights, version)];
        QVERIFY(!Weights::fromBytes(bytes));
    }
};

QTEST_APPLESS_MAIN(PositionTest)
#include "position_test.moc"
