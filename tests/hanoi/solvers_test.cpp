#include "hanoi/puzzle.h"
#include "hanoi/solution.h"

#include <QTest>

#include <map>
#include <queue>

using namespace hanoi;

namespace {

bool isLegal(const Position &position, Move move)
{
    return move.from != move.to && position.topDisc(move.from) == move.disc
           && position.topDisc(move.to).value_or(move.disc) >= move.disc;
}

Position after(Position position, Move move)
{
    position.put(move.disc, move.to);
    return position;
}

/// Finds the distance from `origin` to every position by breadth-first search.
std::map<std::string, MoveCount> distancesFrom(const Position &origin, int pegs)
{
    std::map<std::string, MoveCount> distances{{origin.toText(), 0}};
    for (std::queue<Position> queue({origin}); !queue.empty(); queue.pop()) {
        const Position &position = queue.front();
        for (int pair = 0; pair < pegs * pegs; ++pair) {
            const auto from = static_cast<Peg>(pair / pegs);
            const Move move{position.topDisc(from).value_or(0), from,
                            static_cast<Peg>(pair % pegs)};
            if (isLegal(position, move)
                && distances
                       .emplace(after(position, move).toText(), distances[position.toText()] + 1)
                       .second)
                queue.push(after(position, move));
        }
    }
    return distances;
}

void recurse(int discs, Peg from, Peg to, std::vector<Move> &moves)
{
    if (discs == 0)
        return;
    recurse(discs - 1, from, thirdPeg(from, to), moves);
    moves.push_back({discs, from, to});
    recurse(discs - 1, thirdPeg(from, to), to, moves);
}

Position parsed(std::string_view text)
{
    return Position::parse(text).value();
}

} // namespace

class SolversTest : public QObject
{
    Q_OBJECT

private slots:
    void fourDiscsGiveTheKnownList()
    {
        const Solution solution(4, 3, Peg::A, Peg::C);
        QStringList moves;
        for (MoveCount number = 1; number <= solution.length(); ++number)
            moves
                << QString::fromStdString(toText(solution.moveAt(number))).remove(' ').remove("->");
        QCOMPARE(moves.join(' '), "1AB 2AC 1BC 3AB 1CA 2CB 1AB 4AC 1BC 2BA 1CA 3BC 1AB 2AC 1BC");
        QCOMPARE(solution.phaseEnds(), (std::array<MoveCount, 3>{7, 8, 15}));
        QCOMPARE(solution.phaseOf(7), 0);
        QCOMPARE(solution.phaseOf(8), 1);
        QCOMPARE(solution.phaseOf(9), 2);
    }

    void everyMoveAgreesWithPlainRecursion()
    {
        for (int discs = 1; discs <= 10; ++discs) {
            for (int pair = 0; pair < 9; ++pair) {
                const auto from = static_cast<Peg>(pair / 3);
                const auto to = static_cast<Peg>(pair % 3);
                if (from == to)
                    continue;
                std::vector<Move> moves;
                recurse(discs, from, to, moves);
                const Solution solution(discs, 3, from, to);
                QCOMPARE(solution.length(), moves.size());
                Position position(discs, from);
                for (MoveCount number = 1; number <= moves.size(); ++number) {
                    position = after(position, moves[number - 1]);
                    QCOMPARE(solution.moveAt(number), moves[number - 1]);
                    QCOMPARE(solution.positionAfter(number), position);
                }
            }
        }
    }

    void sixtyFourDiscsReachTheLastMove()
    {
        const Solution solution(64, 3, Peg::A, Peg::C);
        QCOMPARE(solution.length(), 18'446'744'073'709'551'615ULL);
        QCOMPARE(solution.moveAt(1ULL << 63), (Move{64, Peg::A, Peg::C}));
        QCOMPARE(solution.moveAt(solution.length()), (Move{1, Peg::B, Peg::C}));
        QCOMPARE(solution.positionAfter(solution.length()), Position(64, Peg::C));
    }

    void fourPegsAreSolvedLegally()
    {
        for (const int discs : {1, 2, 3, 8, 20, 64}) {
            const Solution solution(discs, 4, Peg::B, Peg::D);
            Position position(discs, Peg::B);
            for (MoveCount number = 1; number <= solution.length(); ++number) {
                QVERIFY(isLegal(position, solution.moveAt(number)));
                position = after(position, solution.moveAt(number));
                QCOMPARE(solution.positionAfter(number), position);
            }
            QCOMPARE(position, Position(discs, Peg::D));
        }
    }

    void fourPegsTakeTheFewestMoves()
    {
        for (int discs = 1; discs <= 6; ++discs) {
            QCOMPARE(Solution(discs, 4, Peg::A, Peg::D).length(),
                     distancesFrom(Position(discs, Peg::A), 4)[std::string(discs, 'D')]);
        }
        QCOMPARE(Solution(8, 4, Peg::A, Peg::D).length(), 33U);
        QCOMPARE(Solution(20, 4, Peg::A, Peg::D).length(), 289U);
    }

    void shortestPathsAgreeWithBreadthFirstSearch()
    {
        for (int discs = 1; discs <= 5; ++discs) {
            for (const auto &goal : distancesFrom(Position(discs, Peg::A), 3)) {
                auto distances = distancesFrom(parsed(goal.first), 3);
                for (const auto &[text, distance] : distances) {
                    const Position start = parsed(text);
                    const Path path = shortestPath(start, parsed(goal.first));
                    QCOMPARE(path.length, distance);
                    QCOMPARE(path.first.has_value(), distance > 0);
                    if (!path.first)
                        continue;
                    QVERIFY(isLegal(start, path.first->move));
                    QCOMPARE(distances[after(start, path.first->move).toText()], distance - 1);
                }
            }
        }
    }

    void theLargestDiscSometimesMovesTwice()
    {
        const Path path = shortestPath(parsed("AAB"), parsed("BBA"));
        QCOMPARE(path.length, 5U);
        QCOMPARE(path.first->move, (Move{3, Peg::B, Peg::C}));
        QVERIFY(path.first->isDetour);
    }

    void theLongestPathDoesNotOverflow()
    {
        QCOMPARE(shortestPath(Position(64, Peg::A), Position(64, Peg::C)).length, towerCost(64));
    }

    void aPuzzleNamesTheBrokenRule()
    {
        Puzzle puzzle(parsed("AAA"), parsed("CCC"));
        QCOMPARE(puzzle.move(2, Peg::B), MoveError::DiscIsCovered);
        QVERIFY(!puzzle.move(1, Peg::C));
        QCOMPARE(puzzle.move(2, Peg::C), MoveError::LargerOnSmaller);
        QCOMPARE(puzzle.position(), parsed("CAA"));
        QCOMPARE(puzzle.moveCount(), 1U);
    }

    void aPuzzleCountsWasteAndGoesBack()
    {
        Puzzle puzzle(parsed("AAA"), parsed("CCC"));
        QVERIFY(!puzzle.move(1, Peg::C));
        QCOMPARE(puzzle.wasteOfLastMove(), 0);
        QVERIFY(!puzzle.move(1, Peg::A));
        QCOMPARE(puzzle.wasteOfLastMove(), 2);
        QCOMPARE(puzzle.undo(), (Move{1, Peg::A, Peg::C}));
        QCOMPARE(puzzle.redo(), (Move{1, Peg::C, Peg::A}));
        puzzle.undo();
        puzzle.undo();
        QVERIFY(!puzzle.move(1, Peg::B));
        QCOMPARE(puzzle.wasteOfLastMove(), 1);
        QVERIFY(!puzzle.canRedo());
    }

    void aRandomPuzzleIsNeverSolvedAlready()
    {
        std::mt19937 generator(1);
        for (int round = 0; round < 100; ++round)
            QVERIFY(!Puzzle::random(1 + round % 3, generator).isSolved());
    }
};

QTEST_APPLESS_MAIN(SolversTest)
#include "solvers_test.moc"
