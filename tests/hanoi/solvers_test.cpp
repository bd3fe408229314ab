#include "hanoi/puzzle.h"
#include "hanoi/solution.h"

#include <QTest>

#include <map>
#include <queue>
#include <set>

using namespace hanoi;

namespace {

bool isLegal(const Position &position, Move move)
{
    return move.from != move.to && position.topDisc(move.from) == move.disc
           && position.topDisc(move.to).value_or(move.disc) >= move.disc;
}

bool obeys(Rule rule, Move move)
{
    const std::string pegs{letterOf(move.from), letterOf(move.to)};
    if (rule == Rule::Adjacent)
        return pegs != "AC" && pegs != "CA";
    return rule == Rule::Classic || pegs == "AB" || pegs == "BC" || pegs == "CA";
}

Position after(Position position, Move move)
{
    position.put(move.disc, move.to);
    return position;
}

/// Finds the distance from `origin` to every position by breadth-first search.
std::map<std::string, MoveCount> distancesFrom(const Position &origin, int pegs,
                                               Rule rule = Rule::Classic)
{
    std::map<std::string, MoveCount> distances{{origin.toText(), 0}};
    for (std::queue<Position> queue({origin}); !queue.empty(); queue.pop()) {
        const Position &position = queue.front();
        for (int pair = 0; pair < pegs * pegs; ++pair) {
            const auto from = static_cast<Peg>(pair / pegs);
            const Move move{position.topDisc(from).value_or(0), from,
                            static_cast<Peg>(pair % pegs)};
            if (isLegal(position, move) && obeys(rule, move)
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
        QCOMPARE(solution.phaseEnds(), (std::vector<MoveCount>{7, 8, 15}));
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
                    QVERIFY(isLegal(start, path.first->move()));
                    QCOMPARE(distances[after(start, path.first->move()).toText()], distance - 1);
                }
            }
        }
    }

    void theLargestDiscSometimesMovesTwice()
    {
        const Path path = shortestPath(parsed("AAB"), parsed("BBA"));
        QCOMPARE(path.length, 5U);
        QCOMPARE(path.first->move(), (Move{3, Peg::B, Peg::C}));
        QCOMPARE(path.first->chain.front().peg, Peg::A);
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

    void theOtherRulesAgreeWithBreadthFirstSearch()
    {
        for (const Rule rule : {Rule::Adjacent, Rule::Cyclic}) {
            for (const auto &start : distancesFrom(Position(4, Peg::A), 3)) {
                auto distances = distancesFrom(parsed(start.first), 3, rule);
                for (const Peg peg : {Peg::A, Peg::B, Peg::C}) {
                    const Puzzle puzzle(parsed(start.first), Position(4, peg), rule);
                    QCOMPARE(puzzle.minimum(), distances[puzzle.goal().toText()]);
                    Position position = puzzle.start();
                    for (const Move &move : puzzle.finished().moves()) {
                        QVERIFY(isLegal(position, move) && obeys(rule, move));
                        position = after(position, move);
                    }
                    QCOMPARE(puzzle.finished().moveCount(), puzzle.minimum());
                }
            }
        }
    }

    void everyMoveOfAnotherRuleIsComputedAlone()
    {
        for (int pair = 0; pair < 12; ++pair) {
            const Rule rule = pair < 6 ? Rule::Adjacent : Rule::Cyclic;
            const auto from = static_cast<Peg>(pair % 3);
            const auto to = static_cast<Peg>((pair + 1 + pair / 3 % 2) % 3);
            const Solution solution(5, 3, from, to, rule);
            Puzzle puzzle(Position(5, from), Position(5, to), rule);
            for (MoveCount number = 1; number <= solution.length(); ++number) {
                QCOMPARE(solution.moveAt(number), puzzle.remaining().first->move());
                puzzle = puzzle.after({solution.moveAt(number)});
                QCOMPARE(solution.positionAfter(number), puzzle.position());
            }
            QVERIFY(puzzle.isSolved());
        }
        QCOMPARE(towerCost(5, Rule::Cyclic, Peg::A, Peg::B), 119U);
        QCOMPARE(towerCost(5, Rule::Cyclic, Peg::A, Peg::C), 163U);
        const Solution tallest(40, 3, Peg::A, Peg::C, Rule::Adjacent);
        QCOMPARE(tallest.length(), 12'157'665'459'056'928'800U);
        QCOMPARE(tallest.positionAfter(tallest.length() / 2), Position(40, Peg::B));
    }

    void eachLinkOfAHintClearsTheWayForTheOneBefore()
    {
        for (const auto &start : distancesFrom(Position(5, Peg::A), 3)) {
            const Position position = parsed(start.first);
            const auto advice = shortestPath(position, Position(5, Peg::C)).first;
            for (std::size_t link = 1; advice && link < advice->chain.size(); ++link) {
                const Move blocked = advice->chain[link - 1].move;
                const Subgoal &subgoal = advice->chain[link];
                QVERIFY(!isLegal(position, blocked));
                QCOMPARE(subgoal.discs, blocked.disc - 1);
                QCOMPARE(subgoal.peg, thirdPeg(blocked.from, blocked.to));
                QCOMPARE(subgoal.move.to, subgoal.peg);
            }
        }
    }

    void aMoveIsOneStepOnTheMap()
    {
        std::set<std::array<MoveCount, 3>> places;
        for (const auto &start : distancesFrom(Position(4, Peg::A), 3)) {
            const auto here = parsed(start.first).mapWeights();
            places.insert(here);
            for (const auto &[text, distance] : distancesFrom(parsed(start.first), 3)) {
                const auto there = parsed(text).mapWeights();
                MoveCount apart = 0;
                for (std::size_t corner = 0; corner < 3; ++corner)
                    apart += std::max(here[corner], there[corner])
                             - std::min(here[corner], there[corner]);
                QVERIFY(distance != 1 || apart == 2);
            }
        }
        QCOMPARE(places.size(), 81U);
        for (MoveCount moves = 0; moves <= 15; ++moves)
            QCOMPARE(Solution(4, 3, Peg::A, Peg::C).positionAfter(moves).mapWeights(),
                     (std::array<MoveCount, 3>{15 - moves, 0, moves}));
    }
};

QTEST_APPLESS_MAIN(SolversTest)
#include "solvers_test.moc"
