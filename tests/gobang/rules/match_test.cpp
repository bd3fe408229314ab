#include "gobang/rules/match.h"
#include "gobang/rules/yamaguchi.h"
#include "helpers/games.h"

#include <QTest>

using namespace gobang;
using namespace helpers;
using namespace std::chrono_literals;
using enum Seat;

class MatchTest : public QObject
{
    Q_OBJECT

private:
    const MatchState &state() const { return m_match.state(); }
    std::optional<Refusal> act(Seat seat, const Action &action)
    {
        return m_match.apply(seat, action, m_time);
    }
    std::optional<Refusal> put(Seat seat, const QString &where)
    {
        return act(seat, action::PutStep{state().revision, move(where)});
    }

    void agree()
    {
        QVERIFY(!act(opposite(state().offer.value().by), action::Agree{state().offer->id}));
    }

    void start(const Terms &terms = {})
    {
        QVERIFY(!act(First, action::Play{terms}));
        agree();
    }

    void play(const QString &moves)
    {
        for (const QString &word : words(moves))
            QVERIFY(!put(state().seatToAct().value(), word));
    }

    /// First lays the three stones, and Second stays White.
    void layOpening(const QString &stones, int count, std::optional<TimeControl> clock = {})
    {
        start({Rule::Renju, 15, Colour::Black, Opening::Yamaguchi, clock});
        play(stones);
        QVERIFY(!act(First, action::NameCount{state().revision, count}));
        QVERIFY(!act(Second, action::Choose{state().revision, Choice::White}));
    }

    void undo(Seat seat)
    {
        QVERIFY(!act(seat, action::Undo{state().revision}));
        agree();
    }

    Match m_match;
    Instant m_time;

private slots:
    void init() { m_match = Match(); }

    void aGameStartsOnAgreement()
    {
        QCOMPARE(put(First, "h8"), Refusal::NotYourTurn);
        QCOMPARE(act(Second, action::Play{{Rule::Renju, 19}}), Refusal::UnplayableTerms);
        QVERIFY(!act(Second, action::Play{{Rule::Standard, 9, Colour::Black}}));
        QCOMPARE(state().revision, 0);
        QCOMPARE(act(Second, action::Agree{state().offer->id}), Refusal::Stale);
        QCOMPARE(act(First, action::Play{}), Refusal::OfferOpen);
        agree();
        QCOMPARE(state().phase(), Phase::Playing);
        QCOMPARE(state().black, Second);
        QCOMPARE(state().game.board().size(), 9);
        QCOMPARE(act(First, action::Play{}), Refusal::GameInProgress);
    }

    void faultsAreTestedInOrderAndChangeNothing()
    {
        start({Rule::Renju});
        play("f8 a1 g8 a3 h9 a5 h10 a7");
        const MatchState before = state();
        QCOMPARE(act(Second, action::PutStep{before.revision - 1, point("z99")}), Refusal::Stale);
        QCOMPARE(put(Second, "z99"), Refusal::NotYourTurn);
        QCOMPARE(put(First, "z99"), Refusal::OffBoard);
        QCOMPARE(put(First, "f8"), Refusal::Occupied);
        QCOMPARE(put(First, "h8"), Refusal::Forbidden);
        QVERIFY(state() == before);
    }

    void undoGoesToBeforeTheAskersLastMove()
    {
        start();
        play("h8");
        QCOMPARE(act(Second, action::Undo{state().revision}), Refusal::NothingToUndo);
        play("h9 i8 i9");
        const Revision before = state().revision;
        QVERIFY(!act(First, action::Undo{before}));
        agree();
        QCOMPARE(movesOf(state().game), "h8 h9");
        QVERIFY(state().revision > before);
    }

    void aMoveVoidsAnOffer()
    {
        start();
        QVERIFY(!act(Second, action::Draw{state().revision}));
        const auto offer = state().offer->id;
        play("h8");
        QCOMPARE(act(First, action::Agree{offer}), Refusal::Stale);
        QCOMPARE(state().phase(), Phase::Playing);
    }

    void resigningSurvivesACrossingMoveButNotANewGame()
    {
        start();
        play("h8");
        QVERIFY(!act(Second, action::Resign{1}));
        QCOMPARE(state().game.outcome(), (Outcome{Colour::Black, Ending::Resignation}));
        start({.colour = Colour::White});
        QCOMPARE(act(Second, action::Resign{1}), Refusal::Stale);
        QCOMPARE(state().winsOf(First), 1);
        QCOMPARE(state().winsOf(Second), 0);
    }

    void swap2LetsTheSecondPlayerChoose()
    {
        start({.opening = Opening::Swap2});
        for (const char *where : {"h8", "h9", "j10"})
            QVERIFY(!put(First, where));
        QCOMPARE(put(Second, "a1"), Refusal::NotDue);
        QVERIFY(!act(Second, action::Choose{state().revision, Choice::Black}));
        QCOMPARE(state().black, Second);
        QCOMPARE(state().seatToAct(), First);
        QCOMPARE(act(Second, action::Undo{state().revision}), Refusal::NothingToUndo);
    }

    void swap2CanHandTheChoiceBack()
    {
        start({.opening = Opening::Swap2});
        play("h8 h9 j10");
        QVERIFY(!act(Second, action::Choose{state().revision, Choice::TwoStones}));
        QVERIFY(!put(Second, "a1") && !put(Second, "a2"));
        QVERIFY(!act(Second, action::Undo{state().revision}));
        agree();
        QVERIFY(!put(Second, "a3"));
        QCOMPARE(act(First, action::Choose{state().revision, Choice::TwoStones}), Refusal::NotDue);
        QVERIFY(!act(First, action::Choose{state().revision, Choice::White}));
        QCOMPARE(state().black, Second);
        QCOMPARE(state().seatToAct(), First);
        QCOMPARE(movesOf(state().game), "h8 h9 j10 a1 a3");
    }

    void whoeverDidNotOpenOpensTheRematch()
    {
        for (const bool defers : {false, true}) {
            for (const Choice choice : {Choice::Black, Choice::White}) {
                start({.opening = Opening::Swap2});
                play("h8 h9 j10");
                if (defers) {
                    QVERIFY(!act(Second, action::Choose{state().revision, Choice::TwoStones}));
                    play("a1 a2");
                }
                QVERIFY(!act(defers ? First : Second, action::Choose{state().revision, choice}));
                QVERIFY(!act(First, action::Resign{state().gameNumber}));
                QCOMPARE(state().rematchFor(First).colour, Colour::White);
                QCOMPARE(state().rematchFor(Second).colour, Colour::Black);
            }
        }
    }

    void aTurnOfSwap2EarnsOneIncrement()
    {
        start({.opening = Opening::Swap2, .clock = TimeControl{60s, 30s}});
        play("h8 h9 j10");
        QCOMPARE(state().clocks->left, (PerSeat<Duration>{90s, 60s}));
        QVERIFY(!act(Second, action::Choose{state().revision, Choice::TwoStones}));
        play("a1 a2");
        QCOMPARE(state().clocks->left, (PerSeat<Duration>{90s, 90s}));
        QVERIFY(!act(First, action::Choose{state().revision, Choice::White}));
        play("a3");
        QCOMPARE(state().clocks->left, (PerSeat<Duration>{120s, 90s}));
    }

    void yamaguchiTakesItsStepsInOrder()
    {
        QCOMPARE(act(First, action::Play{{.opening = Opening::Yamaguchi}}),
                 Refusal::UnplayableTerms);
        start({.rule = Rule::Renju, .opening = Opening::Yamaguchi});
        QCOMPARE(act(First, action::NameCount{state().revision, 2}), Refusal::NotDue);
        for (const auto &[outside, inside] : {std::pair("h9", "h8"), {"h10", "i9"}, {"k8", "j6"}}) {
            QCOMPARE(put(First, "pass"), Refusal::NotDue);
            QCOMPARE(put(First, outside), Refusal::OutsideZone);
            QVERIFY(!put(First, inside));
        }
        QCOMPARE(put(First, "a1"), Refusal::NotDue);
        QCOMPARE(act(Second, action::NameCount{state().revision, 2}), Refusal::NotYourTurn);
        for (const int count : {minFifths - 1, maxFifths + 1})
            QCOMPARE(act(First, action::NameCount{state().revision, count}), Refusal::BadCount);
        QVERIFY(!act(First, action::NameCount{state().revision, 3}));
        QCOMPARE(act(Second, action::Choose{state().revision, Choice::TwoStones}), Refusal::NotDue);
        QVERIFY(!state().areColoursSettled());
        QVERIFY(!act(Second, action::Choose{state().revision, Choice::Black}));
        QVERIFY(state().areColoursSettled());

        QVERIFY(!put(First, "a1"));
        QCOMPARE(put(Second, "a1"), Refusal::Occupied);
        for (const char *where : {"g7", "o15", "g7", "g8", "g9"})
            QVERIFY(!put(Second, where));
        QCOMPARE(state().fifths, (std::vector{point("o15"), point("g8"), point("g9")}));
        QCOMPARE(put(First, "g7"), Refusal::NotOffered);
        QCOMPARE(put(First, "pass"), Refusal::NotDue);
        QVERIFY(!put(First, "g8") && !put(First, "g9") && !put(Second, "pass"));
        QCOMPARE(movesOf(state().game), "h8 i9 j6 a1 g8 g9 pass");
    }

    void symmetricFifthsAreRefused_data()
    {
        QTest::addColumn<QString>("stones");
        QTest::addColumn<QString>("offered");
        QTest::addColumn<QString>("twins");
        QTest::newRow("no symmetry") << "h8 h9 i10 g7"
                                     << "i8"
                                     << "";
        QTest::newRow("a column") << "h8 h9 h10 h7"
                                  << "g6"
                                  << "i6";
        QTest::newRow("on the axis") << "h8 h9 h10 h7"
                                     << "h6"
                                     << "";
        QTest::newRow("a diagonal") << "h8 i9 j10 g7"
                                    << "h9"
                                    << "i8";
        QTest::newRow("two axes") << "h8 h9 i9 i8"
                                  << "g8"
                                  << "h7 j9 i10";
        QTest::newRow("a half turn") << "h8 h9 i7 i6"
                                     << "g8"
                                     << "j7";
        QTest::newRow("an axis between lines") << "h8 h9 i8 i9"
                                               << "g8"
                                               << "j8";
        QTest::newRow("only with colours exchanged") << "h8 h9 h10 h11"
                                                     << "h7"
                                                     << "";
    }

    void symmetricFifthsAreRefused()
    {
        QFETCH(QString, stones);
        QFETCH(QString, offered);
        layOpening(stones.section(' ', 0, 2), 2);
        play(stones.section(' ', 3) + ' ' + offered);
        QStringList refused;
        state().game.board().forEachPoint([&](Point each) {
            if (Match(state()).apply(First, action::PutStep{state().revision, each}, m_time)
                == Refusal::SymmetricFifth)
                refused << textOf(each);
        });
        QTEST(refused.join(' '), "twins");
    }

    void undoRetracesYamaguchiAsFarAsTheSwap()
    {
        start({.rule = Rule::Renju, .opening = Opening::Yamaguchi});
        play("h8 h9 h10");
        QVERIFY(!act(First, action::NameCount{state().revision, 5}));
        QVERIFY(!state().takenBack(Second));
        undo(First);
        QCOMPARE(state().fifthCount, 0);
        QCOMPARE(state().openingStage(), OpeningStage::FifthCount);
        undo(First);
        QCOMPARE(movesOf(state().game), "h8 h9");

        m_match = Match();
        layOpening("h8 h9 h10", 2);
        QVERIFY(!state().takenBack(std::nullopt));
        play("h7 g8 g9 g9 a1");
        undo(Second);
        undo(Second);
        QCOMPARE(state().openingStage(), OpeningStage::KeepFifth);
        play("g8 a1");
        undo(First);
        QCOMPARE(movesOf(state().game), "h8 h9 h10 h7");
        QCOMPARE(state().fifths, std::vector{point("g8")});
        QCOMPARE(state().seatToAct(), First);
        undo(Second);
        QCOMPARE(state().openingStage(), OpeningStage::Fourth);
        QVERIFY(state().fifths.empty());
    }

    void aTurnOfYamaguchiEarnsOneIncrement()
    {
        layOpening("h8 h9 h10", 2, TimeControl{60s, 30s});
        play("h7 g8 g8 g8");
        QCOMPARE(state().clocks->left, (PerSeat<Duration>{90s, 90s}));
        play("g9 g9 a1");
        QCOMPARE(state().clocks->left, (PerSeat<Duration>{120s, 120s}));
    }

    void clocksRunPauseAndFall()
    {
        start({.clock = TimeControl{60s, 2s}});
        QVERIFY(!m_match.deadline());
        play("h8");
        m_time += 10s;
        play("h9");
        QCOMPARE(state().clocks->left.second, 52s);

        QVERIFY(!act(First, action::Pause{true}));
        m_time += 1h;
        QVERIFY(!act(First, action::Pause{false}));
        QCOMPARE(m_match.deadline(), m_time + 62s);

        m_time += 62s;
        put(First, "i8");
        QCOMPARE(movesOf(state().game), "h8 h9");
        QCOMPARE(state().game.outcome(), (Outcome{Colour::White, Ending::Time}));
        QVERIFY(!m_match.deadline());
    }
};

QTEST_APPLESS_MAIN(MatchTest)
#include "match_test.moc"
