#pragma once

#include "gobang/play/course.h"
#include "gobang/play/exercise.h"
#include "gobang/play/progress.h"
#include "gobang/rules/setups.h"

namespace play {

/// Chooses what the learner works on in the course and among the puzzles, and records how it went.
class Learning : public QObject
{
    Q_OBJECT

public:
    using Part = gobang::LearnSetup::Part;

    struct Tally
    {
        int done = 0;
        int total = 0;
    };

    /// It starts at the learner's first unfinished screen, or with a puzzle if there is none.
    explicit Learning(Progress &progress);

    void open(const gobang::LearnSetup &setup);
    const gobang::LearnSetup &setup() const { return m_setup; }
    Exercise &exercise() { return m_exercise; }
    const Exercise &exercise() const { return m_exercise; }
    const Profile &profile() const { return m_progress.current(); }

    /// Exactly one of these three is set.
    const Course::Screen *screen() const;
    const teaching::Puzzle *puzzle() const;
    bool isOwnPosition() const { return m_isOwnPosition; }
    /// Whether the puzzle has come back because it was not solved alone.
    bool isSecondVisit() const { return m_isSecondVisit; }

    /// Counts the screens of a topic, or the puzzles of a level, in the part that is open.
    Tally tallyOf(int stage) const;
    bool isAtEndOfTopic() const;
    bool isAtEndOfCourse() const;
    /// Whether this is a topic's last screen, and all of its screens are done.
    bool hasFinishedTopic() const;
    bool hasFinishedCourse() const;
    /// Whether this puzzle has taken the learner up a level.
    bool hasRisen() const { return m_hasRisen; }

    /// These go on where the learner left that part, that topic or that level.
    void showPart(Part part);
    void showStage(int stage);
    /// Goes on, whether or not the task is done. The puzzles follow the course. A puzzle
    /// that the learner has not tried counts for nothing, and the next in the list follows it.
    void next();
    bool hasPrevious() const;
    void previous();
    /// Sets a position from one of the learner's games, which counts for nothing.
    void practise(const teaching::Task &task);

signals:
    /// Another task is on the board.
    void moved();

private:
    void resume();
    void show(const teaching::Puzzle &puzzle);
    std::optional<int> firstUnfinishedScreen(int topic) const;
    bool isPuzzleTried() const;
    void leavePuzzle();
    void noteSolved();
    void notePuzzle(PuzzleProgress::Result result);

    Progress &m_progress;
    gobang::LearnSetup m_setup;
    bool m_isOwnPosition = false;
    bool m_isSecondVisit = false;
    bool m_isRecorded = false;
    bool m_hasRisen = false;
    Exercise m_exercise;
};

} // namespace play
