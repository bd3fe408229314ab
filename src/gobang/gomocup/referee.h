#pragma once

#include "gobang/gomocup/engine_process.h"
#include "gobang/tournament/tally.h"
#include "support/background_job.h"

#include <map>

namespace gomocup {

struct Contestant
{
    EngineProcess::Config program;
    std::chrono::milliseconds timePerMove{};
    std::optional<std::chrono::milliseconds> timePerGame{};
};

/// One game between two programs, every move judged and timed.
class RefereedGame : public QObject
{
    Q_OBJECT

public:
    struct Result
    {
        gobang::Game game;
        gobang::Colour firstContestantColour = gobang::Colour::Black;
        /// How long each move took, for the first contestant and for the second.
        std::array<std::vector<std::chrono::microseconds>, 2> times{};
        /// This is set if a failure of the loser's program ended the game.
        std::optional<EngineProcess::Failure> failure{};
        QString detail{};

        /// Returns 0 for the first contestant and 1 for the second.
        int contestantWith(gobang::Colour colour) const
        {
            return colour == firstContestantColour ? 0 : 1;
        }
    };

    /// A move that comes more than `grace` late loses. The grace does not apply to the game clock.
    RefereedGame(const std::array<Contestant, 2> &contestants, std::chrono::milliseconds grace,
                 Result start, QObject *parent = nullptr);

signals:
    void finished(const gomocup::RefereedGame::Result &result);

private:
    int mover() const { return m_result.contestantWith(m_result.game.toMove()); }
    std::optional<EngineProcess::Clock> clockOf(int contestant) const;
    void askForMove();
    void judge(gobang::Point point, std::chrono::microseconds time);
    void forfeit(gobang::Ending ending);

    std::array<Contestant, 2> m_contestants;
    std::chrono::milliseconds m_grace;
    Result m_result;
    std::array<EngineProcess, 2> m_programs;
};

/// A match between two programs. Each opening is played twice, with the colours exchanged.
/// Destroying it ends the games under way.
class Referee : public QObject
{
    Q_OBJECT

public:
    struct Terms
    {
        std::array<Contestant, 2> contestants;
        std::vector<gobang::Game> openings{}; ///< There is one for each pair of games.
        std::chrono::milliseconds grace{1000};
        int concurrency = 1;
        /// If set, a sequential test (SPRT) between these two Elo differences may end the match
        /// early.
        std::optional<std::pair<double, double>> hypotheses{};
    };

    explicit Referee(Terms terms, QObject *parent = nullptr);

    void start();

    /// The tally counts only complete pairs.
    const gobang::Tally &tally() const { return m_tally; }
    std::optional<double> logLikelihoodRatio() const;

signals:
    void gameFinished(const gomocup::RefereedGame::Result &result);
    void finished();

private:
    void startGames();
    void startGame(int number);
    void count(int pair, const RefereedGame::Result &result);

    Terms m_terms;
    gobang::Tally m_tally;
    int m_started = 0;
    /// This holds the winner of each pair's first finished game, until the other ends.
    std::map<int, std::optional<gobang::Colour>> m_halfPairs;
    std::map<int, support::BackgroundJob> m_running; ///< The running games are keyed by number.
};

} // namespace gomocup
