#include "gobang/play/learning.h"
#include "gobang/teaching/question.h"
#include "helpers/archive.h"
#include "helpers/tasks.h"

#include <QSignalSpy>

using namespace gobang;
using namespace helpers;
using namespace std::chrono_literals;
using play::Course;
using play::Exercise;
using play::Learning;
using teaching::Goal;
using Part = Learning::Part;

namespace {

/// Whether a point answers the question, by brute force.
bool isAnswer(const teaching::Task &question, Point point)
{
    using namespace shapes;
    const Start &start = question.position;
    const Start own = with(start, point);
    const bool isFour = !fives(own).empty();
    const int threes = linesMade(start, point, isInOpenThree);
    switch (question.goal) {
    case Goal::Fives: return isFive(start, point);
    case Goal::OpenFours: return linesMade(start, point, isInOpenFour) > 0;
    case Goal::Fours: return isFour;
    case Goal::OpenThrees: return threes > 0;
    case Goal::DoubleTwos: return threes == 0 && linesMade(start, point, isInOpenTwo) > 1;
    case Goal::DoubleThreats: return threes + (isFour ? 1 : 0) > 1;
    case Goal::QuietThreats:
        return !isFour && threes == 0 && !engine::solve({own, true}).line.empty();
    case Goal::BlocksOfFour: return fives(passed(own)).empty();
    case Goal::BlocksOfThree: return !has(passed(own), isInOpenThree);
    case Goal::Fouls: return !mayPlay(start, point);
    default: return teaching::contains(question.line, point);
    }
}

void tap(Exercise &exercise, Point point)
{
    exercise.setPace(0ms);
    exercise.choose(point);
    QTRY_VERIFY_WITH_TIMEOUT(exercise.phase() != Exercise::Phase::Answering, 60'000);
}

/// Plays or taps the task's own answer.
void solve(Exercise &exercise)
{
    for (const Point point : exercise.answers())
        tap(exercise, point);
    const teaching::Points line = exercise.task().line;
    for (std::size_t index = 0; index < line.size() && exercise.phase() == Exercise::Phase::Asking;
         index += 2)
        tap(exercise, line[index]);
}

/// A defence may take more than one move, so this follows the hints.
void solveByHints(Exercise &exercise)
{
    while (exercise.phase() == Exercise::Phase::Asking) {
        exercise.askForHint();
        QTRY_VERIFY_WITH_TIMEOUT(exercise.hint(), 60'000);
        tap(exercise, exercise.hint()->hint().move.value());
    }
}

} // namespace

class LearningTest : public ArchiveTest
{
    Q_OBJECT

private:
    Learning &learning() { return *m_learning; }
    Exercise &exercise() { return m_learning->exercise(); }

    void restart()
    {
        m_learning.reset();
        m_learning.emplace(m_progress.emplace(archive().folder()));
    }

    std::optional<play::Progress> m_progress;
    std::optional<Learning> m_learning;

private slots:
    void init()
    {
        startAfresh();
        restart();
    }

    void everyScreenHolds_data()
    {
        QTest::addColumn<int>("topic");
        QTest::addColumn<int>("number");
        for (int topic = 1; const Course::Topic &each : Course::topics()) {
            for (int number = 1; const Course::Screen &screen : each.screens)
                QTest::newRow(screen.id) << topic << number++;
            ++topic;
        }
    }

    void everyScreenHolds()
    {
        QFETCH(const int, topic);
        QFETCH(const int, number);
        learning().open({Part::Course, topic, number});
        const teaching::Task task = exercise().task();
        if (task.isQuestion()) {
            teaching::Points answers = exercise().answers();
            QVERIFY(!answers.empty() && answers.size() <= 6);
            QVERIFY(std::ranges::is_permutation(
                answers, shapes::freePoints(task.position,
                                            [&](Point point) { return isAnswer(task, point); })));
        } else {
            QCOMPARE(faultOf(task), "");
        }

        tap(exercise(), point("o15"));
        QCOMPARE(exercise().phase(), Exercise::Phase::Wrong);
        exercise().takeBack();
        QCOMPARE(exercise().game().position(), task.position);
        solveByHints(exercise());
        QCOMPARE(exercise().phase(), Exercise::Phase::Solved);
        QCOMPARE(learning().tallyOf(topic).done, 1);
    }

    void aWrongTapIsAnsweredOnTheBoard()
    {
        learning().open({Part::Course, 3, 1});
        tap(exercise(), point("f8"));
        QCOMPARE(exercise().found().size(), 1U);
        tap(exercise(), point("k8"));
        QTRY_VERIFY(exercise().game().outcome());
        QCOMPARE(exercise().game().outcome()->winner, Colour::White);

        // The next tap clears the board and counts, and what was found is kept.
        tap(exercise(), point("j8"));
        QCOMPARE(exercise().game().moveCount(), 0);
        QCOMPARE(exercise().phase(), Exercise::Phase::Solved);
    }

    void aWrongShapeIsAnsweredOnlyIfItHasToBeBlocked()
    {
        learning().open({Part::Course, 4, 1});
        tap(exercise(), point("c3"));
        QVERIFY(exercise().miss().value().verdict.following.empty());
        learning().open({Part::Course, 2, 4});
        tap(exercise(), point("k11"));
        QCOMPARE(exercise().miss().value().verdict.following, teaching::pointsIn("j10"));
    }

    void anotherWayToWinIsToldFromItsMirrorImage()
    {
        learning().open({Part::Course, 5, 2});
        tap(exercise(), point("j7"));
        QVERIFY(exercise().turnsTaken() == 1 && !exercise().hasTakenOtherWay());
        learning().practise({{boardOf("e8 f8 g8 h10 h11 c3 d3", "d8")},
                             Goal::Win,
                             teaching::pointsIn("h8 i8 h9 h7 h12")});
        tap(exercise(), point("e3"));
        QVERIFY(exercise().hasTakenOtherWay());
    }

    void lookingThroughThePuzzlesCountsForNothing()
    {
        learning().showPart(Part::Puzzles);
        for (int number = 2; number <= 9; ++number) {
            if (number % 2 == 0)
                exercise().showStep();
            learning().next();
            QCOMPARE(learning().setup().number, number);
        }
        learning().previous();
        learning().showStage(1);
        QCOMPARE(learning().setup().number, 8);
        QVERIFY(learning().profile().puzzles == play::PuzzleProgress());
        solve(exercise());
        learning().next();
        QCOMPARE(learning().setup().number, 9);
    }

    void theCourseGoesOnWhereItWasLeft()
    {
        for (int screen = 0; screen < 6; ++screen) {
            solve(exercise());
            QCOMPARE(learning().hasFinishedTopic(), screen == 4);
            learning().next();
        }
        restart();
        QCOMPARE(learning().screen()->id, "block-gap");
        QVERIFY(m_progress->add("乙"));
        QCOMPARE(learning().screen()->id, "centre");
    }

    void aSolutionThatWasShownIsNotCredited()
    {
        learning().open({Part::Course, 2, 5});
        while (exercise().showStep()) {
        }
        QCOMPARE(movesOf(exercise().game()), "h8 h6 h11");
        QVERIFY(exercise().hideStep());
        QCOMPARE(movesOf(exercise().game()), "h8 h6");
        QCOMPARE(learning().tallyOf(2).done, 0);
    }

    void theLevelFollowsTheSolver()
    {
        learning().showPart(Part::Puzzles);
        for (int count = 1; count <= 3; ++count) {
            QCOMPARE(learning().puzzle()->level, 1);
            solve(exercise());
            QCOMPARE(learning().hasRisen(), count == 3);
            learning().next();
        }
        for (int count = 1; count <= 2; ++count) {
            QCOMPARE(learning().puzzle()->level, 2);
            tap(exercise(), point("a1"));
            learning().next();
        }
        QCOMPARE(learning().puzzle()->level, 1);
    }

    void aMissedPuzzleReturnsUntilItIsSolvedAlone()
    {
        learning().showPart(Part::Puzzles);
        const std::string missed = learning().puzzle()->id;
        tap(exercise(), point("a1"));
        exercise().takeBack();
        solve(exercise());
        for (int other = 0; other < play::PuzzleProgress::returnsAfter; ++other) {
            learning().next();
            QVERIFY(learning().puzzle()->id != missed);
            solveByHints(exercise());
        }
        restart();
        learning().showPart(Part::Puzzles);
        QCOMPARE(learning().puzzle()->id, missed);
        QVERIFY(learning().isSecondVisit());
        solve(exercise());
        QVERIFY(learning().profile().puzzles.solved == std::set{missed});
        QVERIFY(!learning().profile().puzzles.returning.contains(missed));
    }
};

QTEST_GUILESS_MAIN(LearningTest)
#include "learning_test.moc"
