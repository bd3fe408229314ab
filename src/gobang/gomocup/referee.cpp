#include "gobang/gomocup/referee.h"

#include <QEventLoop>

#include <numeric>

using namespace gobang;
using namespace std::chrono;

namespace gomocup {
namespace {

bool hasAllowedPoint(const Game &game)
{
    bool found = false;
    game.board().forEachPoint([&](Point point) { found = found || !game.check(point); });
    return found;
}

} // namespace

RefereedGame::RefereedGame(const std::array<Contestant, 2> &contestants, milliseconds grace,
                           Result start, QObject *parent)
    : QObject(parent),
      m_contestants(contestants),
      m_grace(grace),
      m_result(std::move(start)),
      m_programs{EngineProcess(contestants[0].program), EngineProcess(contestants[1].program)}
{
    for (const EngineProcess &program : m_programs) {
        connect(&program, &EngineProcess::answered, this, &RefereedGame::judge);
        connect(&program, &EngineProcess::failed, this,
                [this](EngineProcess::Failure failure, const QString &detail) {
                    m_result.failure = failure;
                    m_result.detail = detail;
                    forfeit(failure == EngineProcess::Failure::Hung ? Ending::Time
                                                                    : Ending::Departure);
                });
    }
    QMetaObject::invokeMethod(this, &RefereedGame::askForMove, Qt::QueuedConnection);
}

std::optional<EngineProcess::Clock> RefereedGame::clockOf(int contestant) const
{
    const auto whole = m_contestants[contestant].timePerGame;
    const auto &times = m_result.times[contestant];
    if (!whole)
        return std::nullopt;
    return {{*whole, *whole - ceil<milliseconds>(std::reduce(times.begin(), times.end()))}};
}

void RefereedGame::askForMove()
{
    Game &game = m_result.game;
    // With no allowed point left the game is drawn, because the protocol has no pass.
    if (!game.outcome() && !hasAllowedPoint(game))
        game.conclude({std::nullopt, Ending::FullBoard});
    if (game.outcome())
        emit finished(m_result);
    else
        m_programs[mover()].think(game, m_contestants[mover()].timePerMove, clockOf(mover()));
}

void RefereedGame::judge(Point point, microseconds time)
{
    m_result.times[mover()].push_back(time);
    const auto clock = clockOf(mover());
    if (time > m_contestants[mover()].timePerMove + m_grace || (clock && clock->left < 0ms))
        return forfeit(Ending::Time);
    m_result.game.play(point);
    askForMove();
}

void RefereedGame::forfeit(Ending ending)
{
    m_result.game.conclude({opposite(m_result.game.toMove()), ending});
    emit finished(m_result);
}

Referee::Referee(Terms terms, QObject *parent) : QObject(parent), m_terms(std::move(terms)) {}

void Referee::start()
{
    QMetaObject::invokeMethod(this, &Referee::startGames, Qt::QueuedConnection);
}

std::optional<double> Referee::logLikelihoodRatio() const
{
    if (!m_terms.hypotheses || m_tally.games() == 0)
        return std::nullopt;
    return m_tally.logLikelihoodRatio(m_terms.hypotheses->first, m_terms.hypotheses->second);
}

void Referee::startGames()
{
    // A pair that has begun is always finished.
    if (std::abs(logLikelihoodRatio().value_or(0)) >= Tally::decisiveRatio)
        m_terms.openings.resize((m_started + 1) / 2);
    while (std::ssize(m_running) < m_terms.concurrency
           && m_started < 2 * std::ssize(m_terms.openings)) {
        startGame(m_started++);
    }
    if (m_running.empty())
        emit finished();
}

/// Each game has its own thread, so that starting and ending its programs delays no other's clock.
void Referee::startGame(int number)
{
    const RefereedGame::Result start{m_terms.openings[number / 2], static_cast<Colour>(number % 2)};
    support::BackgroundJob &job = m_running.try_emplace(number, *this).first->second;
    job.start([this, number, start, contestants = m_terms.contestants,
               grace = m_terms.grace](const support::BackgroundJob::Task &task) {
        QEventLoop loop;
        const RefereedGame game(contestants, grace, start);
        connect(&game, &RefereedGame::finished, &loop, [&](const RefereedGame::Result &result) {
            task.post([this, number, result] {
                m_running.erase(number);
                count(number / 2, result);
                startGames();
            });
        });
        loop.exec();
    });
}

void Referee::count(int pair, const RefereedGame::Result &result)
{
    const auto winner = result.game.outcome()->winner;
    if (const auto twin = m_halfPairs.extract(pair)) {
        const bool hadBlack = result.firstContestantColour == Colour::Black;
        m_tally.addPair(hadBlack ? winner : twin.mapped(), hadBlack ? twin.mapped() : winner);
    } else {
        m_halfPairs[pair] = winner;
    }
    emit gameFinished(result);
}

} // namespace gomocup
