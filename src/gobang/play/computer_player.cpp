#include "gobang/play/computer_player.h"

#include "gobang/engine/openings.h"
#include "gobang/engine/player.h"
#include "gobang/engine/yamaguchi_choices.h"

#include <QThread>

using namespace gobang;
using namespace std::chrono_literals;
using gomocup::EngineProcess;

namespace play {
namespace {

/// This much evaluation noise varies the top level's games without weakening it.
constexpr int variety = 6;

/// One core is left for the window, where there are several.
int threadsToUse()
{
    return std::clamp(QThread::idealThreadCount() - 1, 1, 4);
}

Action decide(engine::Player &player, const MatchState &state, int level,
              const engine::Limits &limits, const std::stop_token &stop)
{
    if (state.opening == Opening::Yamaguchi && state.openingStep())
        return engine::takeYamaguchiStep(state, limits, stop);
    const Start position = state.game.position();
    if (state.isChoiceDue()) {
        const Colour colour = player.chooseColour(position, level, limits, stop);
        return action::Choose{state.revision,
                              colour == Colour::Black ? Choice::Black : Choice::White};
    }
    if (state.openingStep())
        return action::PutStep{state.revision, engine::chooseEvenStone(position, limits, stop)};
    return action::PutStep{state.revision, player.chooseMove(position, level, limits, stop)};
}

} // namespace

ComputerPlayer::ComputerPlayer(Table &table, Seat seat, int level, std::optional<quint32> seed)
    : m_table(table),
      m_seat(seat),
      m_level(level),
      m_random(seed.value_or(QRandomGenerator::global()->generate()))
{
    connect(&table, &Table::changed, this, &ComputerPlayer::consider);
    consider();
}

ComputerPlayer::~ComputerPlayer() = default;

void ComputerPlayer::setEngine(const std::optional<EngineProcess::Config> &config)
{
    m_engine = config ? std::make_unique<EngineProcess>(*config) : nullptr;
    if (m_engine) {
        connect(m_engine.get(), &EngineProcess::failed, this, &ComputerPlayer::engineFailed);
        connect(m_engine.get(), &EngineProcess::answered, this, [this](Point point) {
            m_table.submit(m_seat, action::PutStep{*m_thinkingOn, point});
        });
    }
    stopThinking();
    consider();
}

void ComputerPlayer::setSuspended(bool suspended)
{
    m_isSuspended = suspended;
    consider();
}

void ComputerPlayer::consider()
{
    const MatchState &state = m_table.state();
    if (m_thinkingOn != state.revision || m_isSuspended)
        stopThinking();
    // The call is queued, so that everyone sees the offer before its answer.
    if (state.offer && state.offer->by != m_seat)
        QMetaObject::invokeMethod(this, &ComputerPlayer::answerOffer, Qt::QueuedConnection);
    if (!m_thinkingOn && !m_isSuspended && state.seatToAct() == m_seat)
        think();
}

void ComputerPlayer::answerOffer()
{
    const auto offer = m_table.state().offer;
    if (!offer || offer->by == m_seat)
        return;
    if (offer->kind == Offer::Kind::Draw)
        m_table.submit(m_seat, action::Refuse{offer->id});
    else
        m_table.submit(m_seat, action::Agree{offer->id});
}

void ComputerPlayer::stopThinking()
{
    m_thinkingOn.reset();
    m_job.cancel();
    if (m_engine)
        m_engine->stop();
}

void ComputerPlayer::think()
{
    const MatchState &state = m_table.state();
    m_thinkingOn = state.revision;
    if (m_engine && !state.openingStep()) {
        m_engine->think(state.game,
                        std::min(engine::defaultMoveTime, timeLeft().value_or(24h) / 20));
        return;
    }

    engine::Limits limits = engine::limitsForClock(engine::defaultMoveTime, timeLeft());
    if (m_level != engine::maxLevel && !timeLeft())
        limits.time.reset();
    limits.threads = threadsToUse();
    limits.noise = variety;
    limits.seed = m_random.generate();
    m_job.start([this, state, level = m_level, limits](const support::BackgroundJob::Task &task) {
        // The player is made only now, so that the program starts without unpacking the weights.
        if (!m_player)
            m_player = std::make_unique<engine::Player>();
        const std::stop_token &stop = task.stopToken();
        task.post([this, stop, decision = decide(*m_player, state, level, limits, stop)] {
            // A move would void an offer that is still to be answered.
            answerOffer();
            if (!stop.stop_requested())
                m_table.submit(m_seat, decision);
        });
    });
}

std::optional<std::chrono::milliseconds> ComputerPlayer::timeLeft() const
{
    const auto &clocks = m_table.state().clocks;
    return clocks ? std::optional(clocks->leftAt(m_seat, now())) : std::nullopt;
}

} // namespace play
