#include "gobang/match.h"
#include "support/games.h"

#include <QTest>

using namespace gobang;
using namespace support;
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
        QVERIFY(!act(Host, action::Play{terms}));
        agree();
    }

    void play(const QString &moves)
    {
        for (const QString &word : words(moves))
            QVERIFY(!put(state().seatToAct().value(), word));
    }

    Match m_match;
    Instant m_time;

private slots:
    void init() { m_match = Match(); }

    void aGameStartsOnAgreement()
    {
        QCOMPARE(put(Host, "h8"), Refusal::NotYourTurn);
        QCOMPARE(act(Guest, action::Play{{Rule::Renju, 19}}), Refusal::UnplayableTerms);
        QVERIFY(!act(Guest, action::Play{{Rule::Standard, 9, Colour::Black}}));
        QCOMPARE(state().revision, 0);
        QCOMPARE(act(Guest, action::Agree{state().offer->id}), Refusal::Stale);
        QCOMPARE(act(Host, action::Play{}), Refusal::OfferOpen);
        agree();
        QCOMPARE(state().phase(), Phase::Playing);
        QCOMPARE(state().black, Guest);
        QCOMPARE(state().game.board().size(), 9);
        QCOMPARE(act(Host, action::Play{}), Refusal::GameInProgress);
    }

    void faultsAreTestedInOrderAndChangeNothing()
    {
        start({Rule::Renju});
        play("f8 a1 g8 a3 h9 a5 h10 a7");
        const MatchState before = state();
        QCOMPARE(act(Guest, action::PutStep{before.revision - 1, point("z99")}), Refusal::Stale);
        QCOMPARE(put(Guest, "z99"), Refusal::NotYourTurn);
        QCOMPARE(put(Host, "z99"), Refusal::OffBoard);
        QCOMPARE(put(Host, "f8"), Refusal::Occupied);
        QCOMPARE(put(Host, "h8"), Refusal::Forbidden);
        QVERIFY(state() == before);
    }

    void undoGoesToBeforeTheAskersLastMove()
    {
        start();
        play("h8");
        QCOMPARE(act(Guest, action::Undo{state().revision}), Refusal::NothingToUndo);
        play("h9 i8 i9");
        const Revision before = state().revision;
        QVERIFY(!act(Host, action::Undo{before}));
        agree();
        QCOMPARE(movesOf(state().game), "h8 h9");
        QVERIFY(state().revision > before);
    }

    void aMoveVoidsAnOffer()
    {
        start();
        QVERIFY(!act(Guest, action::Draw{state().revision}));
        const auto offer = state().offer->id;
        play("h8");
        QCOMPARE(act(Host, action::Agree{offer}), Refusal::Stale);
        QCOMPARE(state().phase(), Phase::Playing);
    }

    void resigningSurvivesACrossingMoveButNotANewGame()
    {
        start();
        play("h8");
        QVERIFY(!act(Guest, action::Resign{1}));
        QCOMPARE(state().game.outcome(), (Outcome{Colour::Black, Ending::Resignation}));
        start({.colour = Colour::White});
        QCOMPARE(act(Guest, action::Resign{1}), Refusal::Stale);
        QCOMPARE(state().winsOf(Host), 1);
        QCOMPARE(state().winsOf(Guest), 0);
    }

    void swap2LetsTheSecondPlayerChoose()
    {
        start({.opening = Opening::Swap2});
        for (const char *where : {"h8", "h9", "j10"})
            QVERIFY(!put(Host, where));
        QCOMPARE(put(Guest, "a1"), Refusal::NotDue);
        QVERIFY(!act(Guest, action::Choose{state().revision, Choice::Black}));
        QCOMPARE(state().black, Guest);
        QCOMPARE(state().seatToAct(), Host);
        QCOMPARE(act(Guest, action::Undo{state().revision}), Refusal::NothingToUndo);
    }

    void swap2CanHandTheChoiceBack()
    {
        start({.opening = Opening::Swap2});
        play("h8 h9 j10");
        QVERIFY(!act(Guest, action::Choose{state().revision, Choice::TwoStones}));
        QVERIFY(!put(Guest, "a1") && !put(Guest, "a2"));
        QVERIFY(!act(Guest, action::Undo{state().revision}));
        agree();
        QVERIFY(!put(Guest, "a3"));
        QCOMPARE(act(Host, action::Choose{state().revision, Choice::TwoStones}), Refusal::NotDue);
        QVERIFY(!act(Host, action::Choose{state().revision, Choice::White}));
        QCOMPARE(state().black, Guest);
        QCOMPARE(state().seatToAct(), Host);
        QCOMPARE(movesOf(state().game), "h8 h9 j10 a1 a3");
    }

    void aTurnOfSwap2EarnsOneIncrement()
    {
        start({.opening = Opening::Swap2, .clock = TimeControl{60s, 30s}});
        play("h8 h9 j10");
        QCOMPARE(state().clocks->left, (PerSeat<Duration>{90s, 60s}));
        QVERIFY(!act(Guest, action::Choose{state().revision, Choice::TwoStones}));
        play("a1 a2");
        QCOMPARE(state().clocks->left, (PerSeat<Duration>{90s, 90s}));
        QVERIFY(!act(Host, action::Choose{state().revision, Choice::White}));
        play("a3");
        QCOMPARE(state().clocks->left, (PerSeat<Duration>{120s, 90s}));
    }

    void clocksRunPauseAndFall()
    {
        start({.clock = TimeControl{60s, 2s}});
        QVERIFY(!m_match.deadline());
        play("h8");
        m_time += 10s;
        play("h9");
        QCOMPARE(state().clocks->left.guest, 52s);

        QVERIFY(!act(Host, action::Pause{true}));
        m_time += 1h;
        QVERIFY(!act(Host, action::Pause{false}));
        QCOMPARE(m_match.deadline(), m_time + 62s);

        m_time += 62s;
        put(Host, "i8");
        QCOMPARE(movesOf(state().game), "h8 h9");
        QCOMPARE(state().game.outcome(), (Outcome{Colour::White, Ending::Time}));
        QVERIFY(!m_match.deadline());
    }
};

QTEST_APPLESS_MAIN(MatchTest)
#include "match_test.moc"
