#include "gobang/records/collection.h"
#include "gobang/records/files.h"
#include "gobang/rules/symmetry.h"
#include "helpers/games.h"
#include "helpers/large_files.h"

#include <QTest>

using namespace gobang;
using namespace records;
using namespace helpers;

namespace {

Collection collectionIn(const QByteArray &bytes)
{
    return Collection(std::get<std::vector<Record>>(read(bytes)));
}

Game imageOf(const Game &game, unsigned symmetry)
{
    Game image;
    for (const Move move : game.moves()) {
        const Point offset = reflected({move->column - 7, move->row - 7}, symmetry);
        image.play(Point{offset.column + 7, offset.row + 7});
    }
    return image;
}

Game firstMovesOf(const Record &record, int count)
{
    Game game;
    for (const Turn &turn : record.tree.mainLine()) {
        if (game.moveCount() < count && !game.outcome())
            game.play(turn.move);
    }
    return game;
}

bool isAnImageOf(const Game &game, const Game &sought)
{
    for (unsigned symmetry = 0; symmetry < symmetryCount; ++symmetry) {
        if (imageOf(game, symmetry).board() == sought.board())
            return true;
    }
    return false;
}

QString continuationsOf(const Collection &games, const Game &game)
{
    QStringList rows;
    for (const auto &[move, results] : games.find(game.position()).continuations)
        rows << textOf(move)
                    + QString::asprintf(" %d: +%d =%d -%d", results.games, results.blackWins,
                                        results.draws, results.whiteWins);
    return rows.join(", ");
}

} // namespace

class CollectionTest : public QObject
{
    Q_OBJECT

private slots:
    void aPositionIsFoundAsByTurningEveryGame()
    {
        const Collection games = collectionIn(databaseWith(300));
        for (int round = 0; round < 40; ++round) {
            const int count = round % 7;
            const Game sought =
                imageOf(firstMovesOf(games.record(round), count), round % symmetryCount);
            std::vector<int> expected;
            for (int game = 0; game < games.size(); ++game) {
                if (isAnImageOf(firstMovesOf(games.record(game), count), sought))
                    expected.push_back(game);
            }
            const Collection::Findings findings = games.find(sought.position());
            QCOMPARE(findings.games, expected);

            for (const auto &[move, results] : findings.continuations) {
                Game next = sought;
                next.play(move);
                const auto playsIt = [&](int game) {
                    return isAnImageOf(firstMovesOf(games.record(game), count + 1), next);
                };
                QVERIFY(results.games > 0
                        && results.games <= std::ranges::count_if(expected, playsIt));
            }
        }
    }

    void movesAreCountedOnTheBoardAsItStands()
    {
        const Collection games = collectionIn("(;RE[B+R];B[hh];W[hg];B[ig];W[aa])"
                                              "(;RE[W+];B[hh];W[ih];B[ig];W[oo])"
                                              "(;RE[0];B[hh];W[gh];B[fh])"
                                              "(;B[hh];W[gi])");
        QCOMPARE(continuationsOf(games, gameOf("h8")), "h9 3: +1 =1 -1, i9 1: +0 =0 -0");
        QCOMPARE(continuationsOf(games, gameOf("h8 h7")), "i7 2: +1 =0 -1, h6 1: +0 =1 -0");
        QCOMPARE(continuationsOf(games, gameOf("h8 h9 i9")), "a15 2: +1 =0 -1");
        QCOMPARE(continuationsOf(games, gameOf("h8 h9 g9")), "o15 2: +1 =0 -1");
    }

    void theOrderOfMovesDoesNotMatterButTheTurnAndTheSizeDo()
    {
        const Collection games = collectionIn("(;B[hh];W[hg];B[jf];W[ab])"
                                              "(;B[jf];W[hg];B[hh];W[ab])"
                                              "(;AB[hh][jf]AW[hg]PL[W];W[ab])"
                                              "(;AB[hh][jf]AW[hg]PL[B];B[ab])"
                                              "(;SZ[19];B[hl];W[hk];B[jj];W[ab])");
        QCOMPARE(games.find(gameOf("h8 h9 j10").position()).games, (std::vector{0, 1, 2}));
        QCOMPARE(games.find(gameOf("h8 h9 j10", Rule::Freestyle, 19).position()).games,
                 std::vector{4});
    }

    void anEvenBoardTurnsAboutItsMiddle()
    {
        const Collection games = collectionIn("(;SZ[20];B[ab];W[cc])(;SZ[20];B[jj])");
        QCOMPARE(continuationsOf(games, gameOf("t2", Rule::Freestyle, 20)), "r3 1: +0 =0 -0");
    }

    void aScoreLeavesOutGamesWithNoResult()
    {
        QCOMPARE((Results{10, 2, 1, 1}).scoreOf(Colour::Black), 0.625);
        QCOMPARE((Results{10, 2, 1, 1}).scoreOf(Colour::White), 0.375);
        QVERIFY(!Results{.games = 3}.scoreOf(Colour::Black));
    }

    void theBoardOverrulesARecordedResult()
    {
        const Collection games =
            collectionIn("(;RE[W+]EV[Cup];B[hh];W[hg];B[ih];W[aa];B[jh];W[ab];B[kh];W[ac];B[lh])");
        QCOMPARE(games.entry(0).outcome, (Outcome{Colour::Black, Ending::Five}));
        QCOMPARE(games.entry(0).info.event, "Cup");
        QCOMPARE(games.entry(0).opening.value().code().c_str(), "D6");
        QCOMPARE(games.entry(0).moveCount, 9);
    }

    void aTypedDayBecomesSgfs()
    {
        for (const char *typed : {"2026/3/7", "2026年3月7日", "2026.03.07", "２０２６－３－７"})
            QCOMPARE(withIsoDate(typed), "2026-03-07");
        for (const char *typed : {"3/7/2026", "2026-02-30", "spring 2026", ""})
            QCOMPARE(withIsoDate(typed), typed);
    }
};

QTEST_APPLESS_MAIN(CollectionTest)
#include "collection_test.moc"
