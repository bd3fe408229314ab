#include "gobang/gomocup/engine_process.h"

#include "gobang/gomocup/notation.h"

#include <QFileInfo>

using namespace gobang;

namespace gomocup {
namespace {

constexpr qint64 maxBytesPerMove = 1 << 20;
/// Some engines print their move before they listen again, and drop what comes meanwhile.
constexpr std::chrono::milliseconds pauseAfterMove(15);
/// The window waits this long for an engine to quit by itself.
constexpr std::chrono::milliseconds graceAfterEnd(150);

/// Lists every stone in an order of play: the set-up stones in alternating colours, then the moves.
std::vector<Point> stonesInOrder(const Game &game)
{
    std::array<std::vector<Point>, 2> setUp;
    game.start().board.forEachPoint([&](Point point) {
        if (const auto colour = game.start().board.at(point))
            setUp[static_cast<int>(*colour)].push_back(point);
    });
    std::vector<Point> stones;
    for (std::size_t index = 0; index < std::max(setUp[0].size(), setUp[1].size()); ++index) {
        for (const std::vector<Point> &side : setUp) {
            if (index < side.size())
                stones.push_back(side[index]);
        }
    }
    for (const Move move : game.moves()) {
        if (move)
            stones.push_back(*move);
    }
    return stones;
}

QByteArray positionCommand(const Game &game)
{
    const Board &board = game.board();
    if (board.stoneCount() == 0)
        return "BEGIN";
    QByteArray text = "BOARD\n";
    for (const Point stone : stonesInOrder(game))
        text += toText(stone, board.size()) + (board.at(stone) == game.toMove() ? ",1\n" : ",2\n");
    return text + "DONE";
}

} // namespace

EngineProcess::EngineProcess(Config config, QObject *parent)
    : QObject(parent), m_config(std::move(config))
{
    m_watchdog.setSingleShot(true);
    connect(&m_watchdog, &QTimer::timeout, this, [this] { fail(Failure::Hung); });
    m_pauseAfterMove.setSingleShot(true);
    m_pauseAfterMove.setTimerType(Qt::PreciseTimer);
    connect(&m_pauseAfterMove, &QTimer::timeout, this, &EngineProcess::sendTurn);

    using support::ChildProcess;
    connect(&m_process, &ChildProcess::started, this, [this] {
        m_process.write("START " + QByteArray::number(m_request->board().size()) + '\n');
    });
    connect(&m_process, &ChildProcess::outputReceived, this, &EngineProcess::readOutput);
    connect(&m_process, &ChildProcess::finished, this, [this] { fail(Failure::Crashed); });
    connect(&m_process, &ChildProcess::failedToStart, this,
            [this](const QString &cause) { fail(Failure::CannotStart, cause); });
}

void EngineProcess::think(const Game &game, std::chrono::milliseconds time,
                          std::optional<Clock> clock)
{
    // Some engines add a BOARD's stones to those that they have, so the program is restarted unless
    // the game simply continues.
    if (m_request || !followsOn(game))
        end();
    m_request = game;
    m_time = time;
    m_clock = clock;
    m_bytesSinceRequest = 0;
    m_watchdog.start(time + m_config.hangTimeout);
    if (!m_process.isStarted()) {
        // Engines look for their weights beside themselves.
        m_process.start(
            {m_config.program, m_config.arguments, QFileInfo(m_config.program).absolutePath()});
    } else if (!m_pauseAfterMove.isActive()) {
        sendTurn();
    }
}

void EngineProcess::stop()
{
    // The protocol has no way to call a search off.
    if (m_request)
        end();
}

QString EngineProcess::describe(Failure failure, const QString &detail)
{
    switch (failure) {
    case Failure::CannotStart: return tr("The engine could not be started: %1").arg(detail);
    case Failure::Crashed: return tr("The engine crashed or quit.");
    case Failure::Hung: return tr("The engine did not answer in time, and was stopped.");
    case Failure::Flooded: return tr("The engine kept printing without a move, and was stopped.");
    case Failure::Refused: return tr("The engine reported an error: %1").arg(detail);
    case Failure::IllegalMove: break;
    }
    return tr("The engine chose an illegal move, %1, and was stopped.").arg(detail);
}

/// Tells whether the game is the one that the program knows, plus one stone.
bool EngineProcess::followsOn(const Game &game) const
{
    if (!m_known || game.moveCount() == 0 || !game.moves().back())
        return false;
    Game before = game;
    before.rewindTo(game.moveCount() - 1);
    return before == *m_known;
}

void EngineProcess::sendTurn()
{
    if (m_request)
        sendRequest("TURN " + toText(*m_request->moves().back(), m_request->board().size()));
}

void EngineProcess::sendRequest(const QByteArray &command)
{
    QByteArrayList settings{
        "timeout_match " + QByteArray::number(m_clock ? m_clock->whole.count() : 0),
        "time_left " + QByteArray::number(m_clock ? m_clock->left.count() : INT32_MAX),
        "timeout_turn " + QByteArray::number(m_time.count())};
    if (!m_known)
        settings << "rule " + QByteArray::number(codeOf(m_request->rule())) << m_config.settings;
    m_sinceRequest.start();
    m_process.write("INFO " + settings.join("\nINFO ") + '\n' + command + '\n');
}

void EngineProcess::readOutput(const QByteArray &bytes)
{
    m_bytesSinceRequest += bytes.size();
    if (m_bytesSinceRequest > maxBytesPerMove)
        return fail(Failure::Flooded);

    QByteArrayList lines = m_pending.append(bytes).replace('\r', '\n').split('\n');
    m_pending = lines.takeLast();
    for (const QByteArray &line : std::as_const(lines)) {
        if (m_request && !handleLine(line.trimmed()))
            return;
    }
}

bool EngineProcess::handleLine(const QByteArray &line)
{
    const QByteArray upper = line.toUpper();
    const QList<int> numbers = parseNumbers(line);
    if (upper.startsWith("ERROR")) {
        fail(Failure::Refused, QString::fromUtf8(line.mid(5).simplified().left(120)));
        return false;
    }
    if (!m_isReady && upper == "OK") {
        m_isReady = true;
        sendRequest(positionCommand(*m_request));
    }
    // An engine that only suggests a move makes it once it is told to.
    if (const QByteArray word = "SUGGEST"; m_isReady && upper.startsWith(word))
        m_process.write("PLAY " + line.mid(word.size()).trimmed() + '\n');
    // Any other line is ignored: MESSAGE, DEBUG, and the greetings that some engines print.
    if (!m_isReady || numbers.size() != 2)
        return true;

    const Point point = pointAt(numbers[0], numbers[1], m_request->board().size());
    if (m_request->check(point)) {
        fail(Failure::IllegalMove, QString::fromUtf8(line.left(40)));
    } else {
        m_known = std::exchange(m_request, std::nullopt);
        m_known->play(point);
        m_watchdog.stop();
        m_pauseAfterMove.start(pauseAfterMove);
        emit answered(point, std::chrono::microseconds(m_sinceRequest.nsecsElapsed() / 1000));
    }
    return false;
}

void EngineProcess::fail(Failure failure, const QString &detail)
{
    const bool wasAsked = m_request.has_value();
    // Waiting for it to quit would take in more of the flood.
    if (failure == Failure::Flooded)
        m_process.kill();
    end();
    if (wasAsked)
        emit failed(failure, detail);
}

void EngineProcess::end()
{
    m_watchdog.stop();
    m_pauseAfterMove.stop();
    m_request.reset();
    m_known.reset();
    m_isReady = false;
    m_pending.clear();
    m_process.dismiss("END\n", graceAfterEnd);
}

} // namespace gomocup
