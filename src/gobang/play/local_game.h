#pragma once

#include "gobang/play/auto_saver.h"
#include "gobang/play/blunder_watch.h"
#include "gobang/play/coach.h"
#include "gobang/play/computer_player.h"
#include "gobang/play/ladder_keeper.h"
#include "gobang/play/level_adviser.h"
#include "gobang/play/live_game.h"
#include "gobang/play/local_table.h"
#include "gobang/play/preferences.h"
#include "gobang/play/progress.h"
#include "gobang/rules/setups.h"

namespace play {

/// A game at this computer, against the computer or between two people. It resumes the last one,
/// and saves itself.
class LocalGame final : public LiveGame
{
    Q_OBJECT

public:
    struct EngineFailure
    {
        gomocup::EngineProcess::Failure kind;
        QString detail;
    };

    /// With no seat for the computer, two people play.
    LocalGame(const records::Archive &archive, Progress &progress,
              std::optional<gobang::Seat> computerSeat);

    /// A Setup changes none of the user's preferences.
    void open(const gobang::ComputerSetup &setup);
    void open(const gobang::TwoPlayersSetup &setup) { start(setup.start); }

    Table *table() const override { return m_table.get(); }
    bool controls(gobang::Seat seat) const override { return seat != m_computerSeat; }
    records::Autosave &autosave() override { return m_saver.autosave(); }
    bool hasComputer() const { return m_computerSeat.has_value(); }
    /// The seat whose colour the terms name: the person's, or the first of two people's.
    gobang::Seat userSeat() const;

    void setPreferences(const Preferences &preferences);
    /// While the engine's help is withheld the computer does not play, since its moves are hints.
    void setCoachAllowed(bool allowed);
    bool isCoachAllowed() const { return m_isCoachAllowed; }
    /// The clocks run only while someone is looking.
    void setWatched(bool watched);

    /// The user's terms for a new game. Starting with others makes those the user's.
    const gobang::Terms &terms() const { return m_terms; }
    void newGame();
    void startWith(const gobang::Terms &terms);
    void takeColour(gobang::Colour colour);
    void resetScore() { m_table->setEarlierWins({}); }

    bool canUndo() const { return m_table->canUndo(undoingSeat()); }
    bool canRedo() const { return m_table->canRedo(); }
    void undo();
    void redo() { m_table->redo(); }

    /// The name that one of two people has typed, and what stands in for an empty one.
    QString typedName(gobang::Seat seat) const { return m_typedNames[seat]; }
    static QString standInName(gobang::Seat seat);
    void setTypedName(gobang::Seat seat, const QString &name);
    /// To be called after a change of language, since the players' names may be translated.
    void retranslate();

    static QString animalOf(int level);
    /// A level's animal and number, as in "Tadpole, level 1".
    static QString levelName(int level);
    int level() const { return m_level; }
    /// Each game is against one level, so another level starts a new game once this one is under
    /// way. Each level has its own score.
    void setLevel(int level);
    bool isUnderWay() const;
    /// Who plays the game on the board: a level, or outsideEngine. These two require a computer.
    int opponent() const { return *m_table->opponent(); }
    Score scoreAgainst(int level) const { return m_ladder.scoreAgainst(level); }
    Victory victoryOver(int level) const { return m_ladder.victoryOver(level); }
    bool isNewcomer() const { return hasComputer() && m_ladder.isNewcomer(); }
    /// Says that the person has had help in the game on the board, so a win is marked as such.
    void noteHelp();
    /// A game against the computer is not scored if it began from a position, or if the sides were
    /// swapped in it.
    bool isPractice() const { return m_table->isPractice(); }
    /// After a game that ends a run of wins or of losses.
    std::optional<int> suggestedLevel() const;

    bool hasOtherEngine() const { return !m_preferences.enginePath.isEmpty(); }
    bool usesOtherEngine() const { return m_wantsOtherEngine && hasOtherEngine(); }
    void setUsesOtherEngine(bool uses);
    /// There is one only while the computer owes the move that its engine failed to make.
    const std::optional<EngineFailure> &engineFailure() const { return m_engineFailure; }
    void restartEngine();

    bool mayHint() const;
    bool isLookingForHint() const { return m_hintAskedOn && !m_hint; }
    /// It lasts until the position changes.
    const std::optional<teaching::SteppedHint> &hint() const { return m_hint; }
    /// Gives the hint's first step, or its next.
    void askForHint();

    /// In a teaching game without clocks, the computer offers a blunder back before it moves.
    bool isTeaching() const { return m_isTeaching; }
    void setTeaching(bool isTeaching);
    /// The person answers with undo() or with keepBlunder().
    const std::optional<teaching::Slip> &blunder() const { return m_blunderWatch.blunder(); }
    void keepBlunder();

signals:
    /// A new game has taken the place of an unfinished one, which is now in the archive.
    void unfinishedGameShelved();

private:
    QString kind() const { return hasComputer() ? "computer" : "friend"; }
    std::optional<gobang::Seat> undoingSeat() const;
    void seatComputer();
    void begin(const gobang::Terms &terms);
    void start(const gobang::GameStart &start);
    void update();
    void meetOpponent();
    void meetLearner();
    void welcomeLearner();
    void loadScore();
    void namePlayers();
    void directClocks();

    Progress &m_progress;
    std::optional<gobang::Seat> m_computerSeat;
    Preferences m_preferences;
    gobang::Terms m_terms;
    gobang::PerSeat<QString> m_typedNames;
    int m_level = engine::defaultLevel;
    bool m_wantsOtherEngine = true;
    bool m_isCoachAllowed = true;
    bool m_isWatched = false;
    bool m_isTeaching = true;
    std::unique_ptr<LocalTable> m_table = std::make_unique<LocalTable>();
    AutoSaver m_saver;
    LadderKeeper m_ladder;
    std::optional<ComputerPlayer> m_computer;
    std::optional<EngineFailure> m_engineFailure;
    LevelAdviser m_adviser;
    BlunderWatch m_blunderWatch;
    Coach m_coach;
    std::optional<gobang::Revision> m_hintAskedOn;
    std::optional<teaching::SteppedHint> m_hint;
};

} // namespace play
