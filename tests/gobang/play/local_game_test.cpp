#include "gobang/play/local_game.h"
#include "helpers/archive.h"
#include "helpers/tables.h"
#include "support/settings.h"

#include <QSignalSpy>

using namespace gobang;
using namespace helpers;
using namespace std::chrono_literals;
using play::LocalGame;

class LocalGameTest : public ArchiveTest
{
    Q_OBJECT

private:
    static void addSeats()
    {
        QTest::addColumn<Seat>("computer");
        QTest::newRow("the computer sits first") << Seat::First;
        QTest::newRow("the computer sits second") << Seat::Second;
    }

    /// The person has Black, and White's open three is in row 12.
    static void faceOpenThree(LocalGame &game)
    {
        game.open(ComputerSetup{gameOf("h8 c12 a1 d12 o1 e12")});
    }

    std::optional<play::Progress> m_progress;

private slots:
    void init()
    {
        startAfresh();
        m_progress.emplace(archive().folder());
    }

    void itSaysWhatHappened()
    {
        LocalGame game(archive(), *m_progress, std::nullopt);
        QSignalSpy moves(&game, &LocalGame::moved);
        QSignalSpy endings(&game, &LocalGame::gameEnded);
        QSignalSpy refusals(&game, &LocalGame::refused);
        QSignalSpy shelved(&game, &LocalGame::unfinishedGameShelved);
        for (const QString &word : words("h8 h8 a1 h9 a2 h10 a3 h11 a4 h12"))
            game.play(move(word));
        game.setTypedName(Seat::First, " 甲 ");
        QCOMPARE(moves.size(), 9);
        QCOMPARE(refusals.size(), 1);
        QCOMPARE(refusals.first().first().value<Refusal>(), Refusal::Occupied);
        QCOMPARE(endings.size(), 1);
        QCOMPARE(endings.first().first().value<Outcome>(), (Outcome{Colour::Black, Ending::Five}));
        QCOMPARE(game.table()->record().blackName, "甲");
        QCOMPARE(game.table()->record().whiteName, "Player 2");

        game.newGame();
        QCOMPARE(game.state().black, Seat::Second);
        QCOMPARE(shelved.size(), 0);
        putAll(*game.table(), "h8 h9");
        game.newGame();
        QCOMPARE(shelved.size(), 1);
    }

    void aGameAndItsScoreBelongToOneLevel_data() { addSeats(); }

    void aGameAndItsScoreBelongToOneLevel()
    {
        QFETCH(Seat, computer);
        const auto almostWin = [](LocalGame &game) {
            game.open(ComputerSetup{.start = Terms()});
            putAll(*game.table(), "h8 a1 h9 a3 h10 a5 h11 a7");
        };
        {
            LocalGame game(archive(), *m_progress, computer);
            game.setLevel(1);
            almostWin(game);
            game.play(move("h12"));
            game.setLevel(9);
            QVERIFY(!game.state().game.outcome());
            QCOMPARE(game.scoreAgainst(1), (play::Score{1, 0}));
            QCOMPARE(game.scoreAgainst(9), play::Score());

            // A game that is as good as won cannot be handed to a stronger opponent.
            almostWin(game);
            game.setLevel(10);
            QCOMPARE(game.state().game.moveCount(), 0);
            game.open(ComputerSetup{.level = 1});
            almostWin(game);
        }
        LocalGame game(archive(), *m_progress, computer);
        QCOMPARE(game.level(), 1);
        game.play(move("h12"));
        game.setPreferences({.enginePath = "pbrain-other"});
        QCOMPARE(game.table()->nameOf(computer), "Tadpole, level 1");
        QCOMPARE(game.scoreAgainst(1), (play::Score{2, 0}));
        QCOMPARE(game.scoreAgainst(10), play::Score());
    }

    void aBorrowedPositionIsNotScored()
    {
        {
            LocalGame game(archive(), *m_progress, Seat::Second);
            game.open(ComputerSetup{gameOf("h8 a1 h9 a3 h10 a5 h11 a7")});
            game.play(move("h12"));
            QCOMPARE(game.scoreAgainst(game.level()), play::Score());
            game.newGame();
            putAll(*game.table(), "a1 h8 a3 h9 a5 h10 a7 h11 a9");
            game.takeColour(Colour::White);
        }
        LocalGame game(archive(), *m_progress, Seat::Second);
        game.play(move("h12"));
        QCOMPARE(game.state().winsOf(game.userSeat()), 1);
        game.newGame();
        QVERIFY(!game.isPractice());
        QCOMPARE(game.scoreAgainst(game.level()), play::Score());
    }

    void aStoredGameKeepsItsOpponent()
    {
        copySample("v1.computer.sgf");
        const LocalGame game(archive(), *m_progress, Seat::Second);
        QCOMPARE(game.level(), 4);
        QVERIFY(game.isPractice());
        QCOMPARE(game.scoreAgainst(4), (play::Score{2, 1}));
    }

    void anEndingThatIsUndoneAndRedoneIsKeptOnce()
    {
        LocalGame game(archive(), *m_progress, std::nullopt);
        putAll(*game.table(), "h8 a1 h9 a3 h10 a5 h11 a7 h12");
        game.undo();
        QCOMPARE(archive().entries().size(), 2U);
        game.redo();
        QCOMPARE(archive().entries().size(), 1U);
    }

    void aPointOnAnEarlierPositionOnlyEndsBrowsing()
    {
        LocalGame game(archive(), *m_progress, std::nullopt);
        game.open(TwoPlayersSetup{gameOf("h8 h9")});
        QVERIFY(!game.browse(1));
        QVERIFY(game.browse(-1));
        QCOMPARE(movesOf(game.shownGame()), "h8");
        QVERIFY(!game.mayPlace());
        game.choosePoint(point("a1"));
        QCOMPARE(movesOf(game.shownGame()), "h8 h9");
        game.choosePoint(point("a1"));
        QCOMPARE(movesOf(game.state().game), "h8 h9 a1");
    }

    void theComputerPlaysFromEitherSeat_data() { addSeats(); }

    void theComputerPlaysFromEitherSeat()
    {
        QFETCH(const Seat, computer);
        LocalGame game(archive(), *m_progress, computer);
        QCOMPARE(game.state().black, opposite(computer));
        QCOMPARE(game.table()->nameOf(computer), "Duckling, level 2");
        QCOMPARE(game.table()->nameOf(opposite(computer)), "You");
        game.play(point("h8"));
        QVERIFY(!game.isOwnTurn());
        QTRY_COMPARE(game.state().game.moveCount(), 2);
        game.undo();
        QCOMPARE(game.state().game.moveCount(), 0);
        game.takeColour(Colour::White);
        QCOMPARE(game.state().black, computer);
        QTRY_COMPARE(game.state().game.moveCount(), 1);
    }

    void threeLossesSuggestALowerLevel_data() { addSeats(); }

    void threeLossesSuggestALowerLevel()
    {
        QFETCH(const Seat, computer);
        LocalGame game(archive(), *m_progress, computer);
        for (int count = 1; count <= 3; ++count) {
            game.newGame();
            game.resign(game.userSeat(), game.state().gameNumber);
            QCOMPARE(game.suggestedLevel(), count == 3 ? std::optional(1) : std::nullopt);
        }
    }

    void aHintLastsUntilThePositionChanges()
    {
        LocalGame game(archive(), *m_progress, std::nullopt);
        game.open(TwoPlayersSetup{gameOf("h8 a1 h9 a3 h11 a5 h12")});
        game.askForHint();
        QVERIFY(game.isLookingForHint());
        QTRY_VERIFY_WITH_TIMEOUT(game.hint(), 60'000);
        QCOMPARE(game.hint()->hint().move, move("h10"));
        game.retranslate();
        QVERIFY(game.hint());
        game.play(move("h10"));
        QVERIFY(!game.hint() && !game.isLookingForHint());

        game.setCoachAllowed(false);
        game.askForHint();
        QVERIFY(!game.isLookingForHint());
    }

    void aBlunderIsOfferedBackOnce()
    {
        LocalGame game(archive(), *m_progress, Seat::Second);
        faceOpenThree(game);
        game.play(point("o15"));
        QCOMPARE(game.blunder().value().kind, teaching::Slip::Kind::IgnoredThree);
        game.undo();
        QVERIFY(!game.blunder());
        QCOMPARE(game.state().game.moveCount(), 6);
        game.play(point("a15"));
        QVERIFY(!game.blunder());
        QTRY_COMPARE(game.state().game.moveCount(), 8);

        faceOpenThree(game);
        game.play(point("o15"));
        QVERIFY(game.blunder());
        game.keepBlunder();
        QTRY_COMPARE(game.state().game.moveCount(), 8);

        game.setTeaching(false);
        faceOpenThree(game);
        game.play(point("o15"));
        QVERIFY(!game.blunder());
        QVERIFY(!LocalGame(archive("other"), *m_progress, Seat::Second).isTeaching());
    }

    void theLadderTellsAWinWithHelpFromOneWithout()
    {
        LocalGame game(archive(), *m_progress, Seat::Second);
        const auto win = [&](bool withHint) {
            game.open(ComputerSetup{Terms(), 1});
            putAll(*game.table(), "h8 a1 h9 a3 h10 a5 h11 a7");
            if (withHint)
                game.askForHint();
            game.play(move("h12"));
            return game.victoryOver(1);
        };
        QCOMPARE(win(true), play::Victory::WithHelp);
        QCOMPARE(win(false), play::Victory::Alone);
        QCOMPARE(win(true), play::Victory::Alone);

        QVERIFY(m_progress->add("乙"));
        QCOMPARE(game.victoryOver(1), play::Victory::None);
        QCOMPARE(game.scoreAgainst(1), play::Score());
        m_progress->choose(play::Profile::firstId);
        QCOMPARE(game.scoreAgainst(1), (play::Score{3, 0}));
    }

    void clocksRunOnlyWhileWatched()
    {
        LocalGame game(archive(), *m_progress, std::nullopt);
        game.startWith({.clock = TimeControl{1h, 0s}});
        game.setWatched(true);
        game.play(point("h8"));
        QCOMPARE(game.state().clocks->running, Seat::Second);
        game.setWatched(false);
        QVERIFY(!game.state().clocks->running);
    }

    void aFailedEngineIsReportedUntilItIsGivenUp()
    {
        LocalGame game(archive(), *m_progress, Seat::Second);
        game.setPreferences({.enginePath = path("no-such-engine")});
        game.play(point("h8"));
        QTRY_VERIFY(game.engineFailure());
        QCOMPARE(game.engineFailure()->kind, gomocup::EngineProcess::Failure::CannotStart);
        game.setUsesOtherEngine(false);
        QVERIFY(!game.engineFailure());
        QTRY_COMPARE(game.state().game.moveCount(), 2);
    }

    void aSetupChangesNoPreference()
    {
        LocalGame game(archive(), *m_progress, Seat::Second);
        game.open(ComputerSetup{Terms{Rule::Renju}, 5});
        QCOMPARE(game.state().game.rule(), Rule::Renju);
        QCOMPARE(game.level(), 5);
        QCOMPARE(QSettings().allKeys(), QStringList());

        game.setLevel(3);
        QCOMPARE(support::setting("gobang/level"), 3);
    }
};

QTEST_GUILESS_MAIN(LocalGameTest)
#include "local_game_test.moc"
