#include "play/computer_player.h"

#include "engine/engine.h"

using namespace gobang;
using gomocup::EngineProcess;

namespace play {
namespace {

Action decide(const MatchState &state, const engine::Limits &limits, quint32 seed,
              const std::stop_token &stop)
{
    const Start position = state.game.position();
    if (state.isChoiceDue()) {
        const Colour colour = engine::chooseColour(position, limits, stop);
        return action::Choose{state.revision,
                              colour == Colour::Black ? Choice::Black : Choice::White};
    }
    if (state.due != Due::NextMove)
        return action::PutStep{state.revision, engine::chooseEvenStone(position, seed, stop)};
    return action::PutStep{state.revision, engine::chooseMove(position, limits, seed, stop).move};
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

void ComputerPlayer::consider()
{
    const MatchState &state = m_table.state();
    if (m_thinkingOn != state.revision)
        stopThinking();
    // Later, so that everyone has seen the offer before its answer.
    if (state.offer && state.offer->by != m_seat)
        QMetaObject::invokeMethod(this, &ComputerPlayer::answerOffer, Qt::QueuedConnection);
    if (!m_thinkingOn && state.seatToAct() == m_seat)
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
    m_worker = {};
    if (m_engine)
        m_engine->stop();
}

void ComputerPlayer::think()
{
    const MatchState &state = m_table.state();
    m_thinkingOn = state.revision;
    if (m_engine && state.due == Due::NextMove) {
        m_engine->think(state.game, allowance());
        return;
    }

    engine::Limits limits = engine::limitsForLevel(m_level);
    if (state.clocks)
        limits.time = allowance();
    m_worker = std::jthread([this, state, limits,
                             seed = m_random.generate()](const std::stop_token &stop) {
        QMetaObject::invokeMethod(this, [this, stop, decision = decide(state, limits, seed, stop)] {
            if (stop.stop_requested())
                return;
            // A move would void an offer that is still to be answered.
            answerOffer();
            if (!stop.stop_requested())
                m_table.submit(m_seat, decision);
        });
    });
}

std::chrono::milliseconds ComputerPlayer::allowance() const
{
    const Duration usual = *engine::limitsForLevel(engine::maxLevel).time;
    const auto &clocks = m_table.state().clocks;
    return clocks ? std::min(usual, clocks->leftAt(m_seat, now()) / 20) : usual;
}

} // namespace play
