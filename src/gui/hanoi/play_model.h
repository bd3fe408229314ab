#pragma once

#include "gui/common/direction.h"
#include "hanoi/puzzle.h"
#include "hanoi/setups.h"

#include <QTimer>

namespace gui {

/// A pupil's puzzle: setting it up, solving it, and the help that the computer gives.
class PlayModel : public QObject
{
    Q_OBJECT

public:
    enum class Mode : std::uint8_t { Solving, SettingStart, SettingGoal };

    struct Hint
    {
        hanoi::Advice advice;
        /// This link of the chain is being told. One past the last stands for the move itself.
        int link = 0;

        bool isWhole() const { return link == std::ssize(advice.chain); }
    };

    /// Starts with the user's number of discs.
    PlayModel();

    void open(const hanoi::PlaySetup &setup);
    const hanoi::PlaySetup &setup() const { return m_setup; }
    const hanoi::Puzzle &puzzle() const { return m_puzzle; }
    Mode mode() const { return m_mode; }
    bool isSolved() const { return m_mode == Mode::Solving && m_puzzle.isSolved(); }
    /// Whether the computer has made any of this attempt's moves unasked.
    bool wasHelped() const { return m_wasHelped; }
    const std::optional<Hint> &hint() const { return m_hint; }
    /// The different routes that pupils have taken in this puzzle, finished or given up, oldest
    /// first.
    std::vector<hanoi::Puzzle> attempts() const;
    hanoi::PlaySetup currentSetup() const;
    bool pointsOutDetours() const { return m_pointsOutDetours; }
    /// The time between the computer's moves, while it finishes the puzzle.
    std::optional<std::chrono::milliseconds> finishingPace() const;

    /// These two are kept as the user's preferences.
    void setDiscs(int discs);
    void setPointsOutDetours(bool pointsOut);

    void setKind(hanoi::PlaySetup::Kind kind);
    void setRule(hanoi::Rule rule);
    void setActivity(hanoi::PlaySetup::Activity activity);
    void setShowsMap(bool shows);
    void keepAttempt(const hanoi::Puzzle &attempt);
    void newPuzzle();
    void restart();
    /// Goes on from the start to the goal, and from the goal to solving.
    void confirmSetUp();
    void moveDisc(int disc, hanoi::Peg to);
    void undo();
    void redo();
    /// Goes through the moves made, and past the last of them along a shortest path.
    bool step(Direction direction);

    /// These require a puzzle that is not solved.
    /// Asking again tells the next link.
    void askForHint();
    void startFinishing();
    void stopFinishing();

signals:
    /// A disc in the hand has to be put down now.
    void aboutToChange();
    void changed();
    /// There is another puzzle, or another activity with it.
    void begun();
    void moveRefused(hanoi::MoveError error);
    void detourTaken(int extraMoves);
    /// The goal that was set up is the start itself.
    void goalRefused();
    void solved();

private:
    void begin(hanoi::Puzzle puzzle, Mode mode = Mode::Solving, bool wasHelped = false);
    void leavePuzzle();
    void keepOwnAttempt();
    void makeBestMove();
    void interrupt();
    void announceMove();

    hanoi::PlaySetup m_setup;
    std::mt19937 m_random{std::random_device{}()};
    hanoi::Puzzle m_puzzle{{}, {}};
    Mode m_mode = Mode::Solving;
    std::optional<Hint> m_hint;
    std::vector<hanoi::Puzzle> m_attempts;
    bool m_pointsOutDetours;
    bool m_wasHelped = false;
    QTimer m_finisher;
};

} // namespace gui
