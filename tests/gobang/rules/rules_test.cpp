#include "gobang/rules/threats.h"
#include "helpers/games.h"
#include "helpers/reference_data.h"

#include <random>

using namespace gobang;
using namespace helpers;

namespace {

QString verdictAt(const Board &board, Point where)
{
    const auto foul = foulAt(board, where);
    return foul ? QStringList{"overline", "4-4", "3-3"}[static_cast<int>(*foul)] : "legal";
}

QString describe(const std::vector<Row> &rows)
{
    QStringList texts;
    for (const Row &row : rows)
        texts << textOf(row.first) + '-' + textOf(row.last);
    texts.sort();
    return texts.join(' ');
}

Point reflected(Point where, int symmetry)
{
    if (symmetry & 1)
        where.column = 14 - where.column;
    if (symmetry & 2)
        where.row = 14 - where.row;
    return symmetry & 4 ? Point{where.row, where.column} : where;
}

} // namespace

class RulesTest : public QObject
{
    Q_OBJECT

private slots:
    void pointsAreReadAndWritten()
    {
        QCOMPARE(parsePoint("H8"), (Point{7, 7}));
        QCOMPARE(textOf(Point{8, 14}), "i15");
        for (const char *bad : {"", "h", "8h", "h8x", "h-1", "h 8", "h99999999999"})
            QVERIFY2(!parsePoint(bad), bad);
    }

    void fiveWinsAlongEveryLine()
    {
        for (const Point direction : directions) {
            Game game;
            for (const int step : {0, 1, 3, 4}) {
                game.play(Point{5, 7}.moved(direction, step));
                game.play(Point{14, 3 * step});
            }
            QVERIFY(!game.outcome());
            game.play(Point{5, 7}.moved(direction, 2));
            QCOMPARE(game.outcome(), (Outcome{Colour::Black, Ending::Five}));
            QCOMPARE(game.winningRow(), (Row{{5, 7}, Point{5, 7}.moved(direction, 4), 5}));
            QCOMPARE(game.check(point("a1")), MoveFault::GameOver);
        }
    }

    void aRowDoesNotWrapRoundTheEdge()
    {
        QVERIFY(!gameOf("r1 a9 s1 b9 t1 c9 a2 a7 b2", Rule::Freestyle, 20).outcome());
    }

    void sixDependsOnRuleAndColour()
    {
        const QString blackSix = "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1";
        QCOMPARE(gameOf(blackSix).outcome(), (Outcome{Colour::Black, Ending::Five}));
        QVERIFY(!gameOf(blackSix, Rule::Standard).outcome());
        QCOMPARE(gameOf(blackSix, Rule::Renju).outcome(), (Outcome{Colour::White, Ending::Foul}));
        QCOMPARE(gameOf("o15 " + blackSix, Rule::Renju).outcome(),
                 (Outcome{Colour::White, Ending::Five}));
    }

    void aFullBoardIsADraw()
    {
        // Stripes two wide, shifted on every row, hold no five.
        Start start{Board(9)};
        start.board.forEachPoint([&](Point where) {
            start.board.place(where, (where.column / 2 + where.row) % 2 == 0 ? Colour::Black
                                                                             : Colour::White);
        });
        start.board.remove(point("a1"));
        Game game(start);
        QVERIFY(!game.outcome());
        game.play(point("a1"));
        QCOMPARE(game.outcome(), (Outcome{std::nullopt, Ending::FullBoard}));
    }

    void onlyRenjuHasPassesAndFouls()
    {
        const QString threes = "f8 a1 g8 a3 h9 a5 h10 a7";
        QCOMPARE(gameOf(threes, Rule::Renju).check(point("h8")), MoveFault::Forbidden);
        QVERIFY(!gameOf(threes, Rule::Standard).check(point("h8")));
        QVERIFY(!gameOf("o15 " + threes, Rule::Renju).check(point("h8")));
        QCOMPARE(gameOf("h8").check(pass), MoveFault::Forbidden);
        QVERIFY(!gameOf("h8 pass h9 h10 pass", Rule::Renju).outcome());
        QCOMPARE(gameOf("h8 pass pass", Rule::Renju).outcome(),
                 (Outcome{std::nullopt, Ending::TwoPasses}));
    }

    void fouls_data()
    {
        QTest::addColumn<QString>("black");
        QTest::addColumn<QString>("white");
        QTest::addColumn<QString>("verdict");
        const auto row = [](const char *name, const QString &black, const QString &white,
                            const QString &verdict) {
            QTest::newRow(name) << black << white << verdict;
        };
        row("two threes", "f8 g8 h9 h10", "", "3-3");
        row("split threes", "e8 f8 h10 h11", "", "3-3");
        row("one three is blocked", "f8 g8 h9 h10", "e8", "legal");
        row("no room for a straight four", "g8 i8 h9 h10", "e8 k8", "legal");
        row("its four would be an overline's end", "g8 i8 d8 l8 h9 h10", "", "legal");
        row("four and three", "e8 f8 g8 h9 h10", "", "legal");
        row("two blocked fours", "e8 f8 g8 h9 h10 h11", "d8 h12", "4-4");
        row("two fours on one line", "e8 g8 i8 k8", "", "4-4");
        row("two fours on one line, wide", "d8 e8 g8 j8 k8", "", "4-4");
        row("a straight four is one four", "e8 f8 g8", "", "legal");
        row("overline", "e8 f8 g8 i8 j8", "", "overline");
        row("five beats every foul", "d8 e8 f8 g8 h5 h6 h7 h9 h10", "", "legal");
        row("the three's only extension is an overline", "e8 f8 h9 h10 g5 g6 g7 g9 g10",
            "g4 g11 i9 i7 i10 i11", "legal");
        row("the three's only extension makes five", "e8 f8 h9 h10 g4 g5 g6 g7", "g3", "legal");
        row("the three's only extension is a double three", "e8 f8 h11 h10 g6 g5 e6 d5", "",
            "legal");
    }

    void fouls()
    {
        QFETCH(QString, black);
        QFETCH(QString, white);
        QTEST(verdictAt(boardOf(black, white), point("h8")), "verdict");
    }

    void aFoulShowsItsLines()
    {
        QCOMPARE(describe(foulLines(boardOf("e8 f8 h9 h10"), point("h8"))), "e8-h8 h8-h10");
        QCOMPARE(describe(foulLines(boardOf("e8 g8 i8 k8"), point("h8"))), "e8-i8 g8-k8");
    }

    void threatsAreOpenThreesAndFours()
    {
        const Board board = boardOf("c3 d3 e3 a10 b10 c10", "h8 h9 h11 h12");
        QCOMPARE(describe(threatsOn(board, Rule::Freestyle)), "c3-e3 h8-h12");
    }

    void verdictsAreTheSameUnderEverySymmetry()
    {
        std::mt19937 random(8);
        int fouls = 0;
        for (int round = 0; round < 150; ++round) {
            std::array<Game, 8> games;
            games.fill(Game({Board(), Rule::Renju}));
            while (!games[0].outcome() && games[0].moveCount() < 40) {
                const Point probe{4 + static_cast<int>(random() % 7),
                                  4 + static_cast<int>(random() % 7)};
                // White passes often, so that Black's stones get dense enough to make fouls.
                const bool passes = games[0].toMove() == Colour::White && random() % 3 > 0;
                const Move next = passes ? pass : randomMove(games[0], random);
                const Game reference = games[0];
                fouls += reference.check(probe) == MoveFault::Forbidden ? 1 : 0;
                for (int symmetry = 0; symmetry < 8; ++symmetry) {
                    Game &game = games[symmetry];
                    if (reference.board().isFree(probe))
                        QCOMPARE(foulAt(game.board(), reflected(probe, symmetry)),
                                 foulAt(reference.board(), probe));
                    game.play(next ? Move(reflected(*next, symmetry)) : pass);
                    QCOMPARE(game.outcome(), games[0].outcome());
                }
            }
        }
        QVERIFY(fouls > 50);
    }

    void referenceFouls()
    {
        SKIP_WITHOUT_REFERENCE_DATA();
        const auto rows = referenceRows("renju_fouls.tsv");
        QVERIFY(!rows.isEmpty());
        for (const QStringList &row : rows) {
            const Board board = boardOf(row[1], row[2]);
            if (row[3] == "point") {
                const bool isFoul = foulAt(board, point(row[4].section('=', 0, 0))).has_value();
                QVERIFY2(isFoul == row[4].endsWith("forbidden"), qPrintable(row[0]));
                continue;
            }
            QSet<QString> found;
            board.forEachPoint([&](Point where) {
                if (board.isFree(where) && foulAt(board, where))
                    found << textOf(where);
            });
            const QStringList expected = row[4] == "none" ? QStringList() : words(row[4]);
            QVERIFY2(found == QSet(expected.begin(), expected.end()), qPrintable(row[0]));
        }
    }
};

QTEST_APPLESS_MAIN(RulesTest)
#include "rules_test.moc"
