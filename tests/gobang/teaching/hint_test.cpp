#include "gobang/engine/solver.h"
#include "gobang/teaching/hint.h"
#include "helpers/positions.h"
#include "helpers/shapes.h"

#include <QTest>

#include <set>

using namespace gobang;
using namespace helpers;
using namespace shapes;
using teaching::findHint;
using teaching::Hint;
using teaching::SteppedHint;
using Reason = Hint::Reason;
using Result = engine::Solution::Result;

namespace {

constexpr std::uint64_t ampleNodes = 2'000'000;

Result solved(const Start &start, bool foursOnly = false)
{
    return engine::solve({.position = start, .foursOnly = foursOnly, .nodes = ampleNodes}).result;
}

Result solvedByThrees(const Start &start)
{
    return engine::solve({.position = start, .nodes = ampleNodes, .triesQuietThreats = false})
        .result;
}

/// A hint's claim, with the positions that it is about.
class Claim
{
public:
    Claim(const Start &start, const Hint &hint)
        : m_hint(hint), m_start(start), m_move(hint.move.value()), m_own(with(start, m_move))
    {}

    bool isTrue() const
    {
        if (!mayPlay(m_start, m_move))
            return false;
        if (!fives(m_start).empty() || m_hint.reason == Reason::MakesFive)
            return m_hint.reason == Reason::MakesFive && isFive(m_start, m_move);
        if (!fives(passed(m_start)).empty())
            return isTrueAgainstFour();
        if (m_hint.wins()) {
            return engine::solveDefence(passed(m_own), ampleNodes).result == Result::Win
                   && isTrueWin();
        }
        if (m_hint.reason == Reason::Resists || m_hint.reason == Reason::FacesTwoThrees) {
            return solved(passed(m_own)) == Result::Win
                   && (m_hint.reason == Reason::Resists || !anyMoveStops(hasOpenThree));
        }
        // A hint that warns of nothing never passes over a win by fours, or walks into one.
        return solved(m_start, true) != Result::Win && solved(passed(m_own), true) != Result::Win
               && isTrueAdvice();
    }

private:
    static bool hasFive(const Start &start) { return !fives(start).empty(); }
    static bool hasOpenThree(const Start &start) { return has(start, isInOpenThree); }
    int threes() const { return linesMade(m_start, m_move, isInOpenThree); }
    bool isQuiet() const { return !hasFive(m_own) && threes() == 0; }

    bool anyMoveStops(bool (*hasThreat)(const Start &)) const
    {
        return !freePoints(m_start, [&](Point point) {
                    return mayPlay(m_start, point) && !hasThreat(passed(with(m_start, point)));
                }).empty();
    }

    bool isTrueAgainstFour() const
    {
        const std::vector<Point> threats = fives(passed(m_start));
        switch (m_hint.reason) {
        case Reason::BlocksFour: return !hasFive(passed(m_own));
        case Reason::FacesOpenFour: return has(passed(m_start), isInOpenFour);
        case Reason::FacesTwoFours:
            return threats.size() > 1 && !has(passed(m_start), isInOpenFour);
        case Reason::FacesForbiddenBlock: return threats.size() == 1 && !anyMoveStops(hasFive);
        default: return false;
        }
    }

    bool isTrueWin() const
    {
        const std::vector<Point> threats = fives(m_own);
        switch (m_hint.reason) {
        case Reason::MakesOpenFour: return linesMade(m_start, m_move, isInOpenFour) > 0;
        case Reason::MakesDoubleFour: return threats.size() > 1;
        case Reason::ForcesFoul: return threats.size() == 1 && !mayPlay(passed(m_own), threats[0]);
        case Reason::MakesFourThree: return threats.size() == 1 && threes() > 0;
        case Reason::MakesDoubleThree: return threes() > 1;
        case Reason::WinsByFours:
            return threats.size() == 1 && solved(m_start, true) == Result::Win;
        case Reason::WinsByThreats: return !isQuiet();
        case Reason::WinsByQuietThreat: return isQuiet() && solved(m_own, true) == Result::Win;
        default: return false;
        }
    }

    bool isTrueAdvice() const
    {
        const Start theirs = passed(m_start);
        switch (m_hint.reason) {
        case Reason::BlocksThree: return hasOpenThree(theirs) && !hasOpenThree(passed(m_own));
        case Reason::StopsWinByFours: return solved(theirs, true) == Result::Win;
        case Reason::StopsWinByThreats:
            return solvedByThrees(theirs) == Result::Win
                   && solvedByThrees(passed(m_own)) == Result::NoWin;
        case Reason::MakesFour: return hasFive(m_own);
        case Reason::MakesThree: return threes() > 0;
        case Reason::MakesQuietThreat: return isQuiet() && solved(m_own, true) == Result::Win;
        case Reason::MakesTwo: return linesMade(m_start, m_move, isInOpenTwo) > 0;
        case Reason::HindersFour: return mayPlay(theirs, m_move) && hasFive(with(theirs, m_move));
        case Reason::HindersThree:
            return mayPlay(theirs, m_move) && linesMade(theirs, m_move, isInOpenThree) > 0;
        case Reason::Preferred: return true;
        case Reason::TakesCentre: return m_start.board.stoneCount() == 0 && textOf(m_move) == "h8";
        default: return false;
        }
    }

    Hint m_hint;
    Start m_start;
    Point m_move;
    Start m_own; ///< The move is made, and the same side is to move.
};

} // namespace

class HintTest : public QObject
{
    Q_OBJECT

private slots:
    void hintsSayWhy_data()
    {
        QTest::addColumn<QString>("black");
        QTest::addColumn<QString>("white");
        QTest::addColumn<int>("reason");
        QTest::addColumn<QString>("answers");
        const auto row = [](const QString &black, const QString &white, Reason reason,
                            const QString &answers) {
            QTest::newRow(qPrintable(black + '/' + white))
                << black << white << static_cast<int>(reason) << answers;
        };
        row("", "", Reason::TakesCentre, "h8");
        row("a1 a2 a3 a4", "h8 h9 h10 h11", Reason::MakesFive, "a5");
        row("c3 d3 e3", "h8 h9 h11 h12", Reason::BlocksFour, "h10");
        row("c3 d3 f3", "g8 h8 i8", Reason::MakesOpenFour, "e3");
        row("e8 f8 g8 h9 h10 h11", "d8 h12", Reason::MakesDoubleFour, "h8");
        row("e8 f8 g8 h10 h11", "d8", Reason::MakesFourThree, "h8");
        row("f8 g8 h10 h11", "g9", Reason::MakesDoubleThree, "h8");
        row("c13 m3", "f8 h8 i8", Reason::BlocksThree, "e8 g8 j8");
        row("h8", "a1 a2 a3 a4 o1 o2 o3 o4", Reason::FacesTwoFours, "a5 o5");
    }

    void hintsSayWhy()
    {
        QFETCH(QString, black);
        QFETCH(QString, white);
        QFETCH(int, reason);
        QFETCH(QString, answers);
        const Hint hint = findHint({boardOf(black, white)});
        QVERIFY2(words(answers).contains(textOf(hint.move)), qPrintable(textOf(hint.move)));
        QCOMPARE(static_cast<int>(hint.reason), reason);
    }

    void aHintKnowsFoulsAndLongerWins()
    {
        const Hint foul =
            findHint({boardOf("f8 g8 h9 h10 c3", "d4 e5 f6"), Rule::Renju, Colour::White});
        QCOMPARE(textOf(foul.move), "g7");
        QCOMPARE(foul.reason, Reason::ForcesFoul);
        const Hint win = findHint(gameOf("h8 a1 i9 o1 j8 a15").position());
        QCOMPARE(win.reason, Reason::WinsByThreats);
        QVERIFY(win.movesToWin >= 4 && win.movesToWin <= 6);
    }

    void aLostPositionIsCalledLost()
    {
        const auto reasonAfter = [](const QString &moves, Rule rule = Rule::Freestyle) {
            return findHint(gameOf(moves, rule).position()).reason;
        };
        QCOMPARE(reasonAfter("h8 i8 j8 j9 h9 h7 h10 g6"), Reason::FacesOpenFour);
        QCOMPARE(reasonAfter("h8 k7 i8 l6 j9 m5 j10 o15 o3 n4", Rule::Renju),
                 Reason::FacesForbiddenBlock);
        QCOMPARE(reasonAfter("a1 h8 a15 i8 o1 j9 o15 j10 o8 j8"), Reason::FacesTwoThrees);
    }

    void aHintDoesNotWalkIntoAWinByThreats()
    {
        const Start start = gameOf("h8 g8 e5 g9 k5 f9").position();
        QCOMPARE(solved(teaching::after(start, point("i8"))), Result::Win);
        const Hint hint = findHint(start);
        QVERIFY(hint.reason == Reason::Resists
                || solved(teaching::after(start, hint.move)) != Result::Win);
    }

    void aDoubleThreeThatACounterFourMeetsIsNoWinInThree()
    {
        // After g10, Black's four on j7 stops one three and wins the time to stop the other.
        const Start start = gameOf("h8 h9 i9 g7 j8 i8 k7 h10 h7 g9 l6 m5 i7").position();
        const engine::Solution proof =
            engine::solveDefence(teaching::after(start, point("g10")), ampleNodes);
        QCOMPARE(textOf(proof.line.at(0)), "j7");
        const Hint hint = findHint(start);
        QVERIFY(hint.wins() && hint.movesToWin > 3);
    }

    void aFourThatOnlyDelaysIsLeftOutOfTheCount()
    {
        const Hint hint = findHint({boardOf("f8 g8 h10 h11 a1", "b1 c1 d1")});
        QCOMPARE(hint.reason, Reason::MakesDoubleThree);
        QCOMPARE(hint.movesToWin, 3);
    }

    void theRowsAreSkippedWhereThereAreNone()
    {
        SteppedHint block(findHint({boardOf("c3", "h8 h9 h11 h12")}));
        QCOMPARE(block.step(), SteppedHint::Step::Idea);
        block.advance();
        QCOMPARE(block.step(), SteppedHint::Step::Rows);
        QCOMPARE(textOf(block.hint().figure.rows.at(0).first), "h8");
        QCOMPARE(textOf(block.hint().figure.rows.at(0).last), "h12");
        block.advance();
        block.advance();
        QVERIFY(block.isWhole() && block.number() == 3);
        QCOMPARE(SteppedHint(findHint({})).count(), 2);
    }

    void everyReasonIsTrue_data()
    {
        QTest::addColumn<Rule>("rule");
        QTest::newRow("freestyle") << Rule::Freestyle;
        QTest::newRow("standard") << Rule::Standard;
        QTest::newRow("renju") << Rule::Renju;
    }

    /// Random moves give wild positions, and following the hints gives calm ones.
    void everyReasonIsTrue()
    {
        QFETCH(const Rule, rule);
        constexpr int wanted = 2000;
        std::mt19937 random(18 + static_cast<unsigned>(rule));
        std::set<Reason> seen;
        for (int round = 0, count = 0; count < wanted; ++round) {
            const unsigned hintsInTen = std::array{0U, 7U, 0U, 0U, 3U}[round % 5];
            for (Game game({Board(), rule}); !game.outcome() && game.moveCount() < 70; ++count) {
                const Hint hint = findHint(game.position());
                QVERIFY2(Claim(game.position(), hint).isTrue(),
                         qPrintable(QString("reason %1 for %2 after %3")
                                        .arg(static_cast<int>(hint.reason))
                                        .arg(textOf(hint.move), movesOf(game))));
                seen.insert(hint.reason);
                game.play(random() % 10 < hintsInTen ? hint.move : randomMove(game, random));
            }
        }
        QVERIFY2(seen.size() >= 20, qPrintable(QString::number(seen.size())));
    }
};

QTEST_APPLESS_MAIN(HintTest)
#include "hint_test.moc"
