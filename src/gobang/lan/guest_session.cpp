#include "gobang/lan/guest_session.h"

namespace lan {
namespace {

DisconnectReason disconnectReasonFor(const Error &error)
{
    const auto *fault = std::get_if<Fault>(&error.cause);
    switch (fault ? *fault : Fault::Other) {
    case Fault::Version: return DisconnectReason::Version;
    case Fault::Full: return DisconnectReason::Full;
    case Fault::Code: return DisconnectReason::Code;
    default: return DisconnectReason::NoAnswer;
    }
}

DisconnectReason disconnectReasonFor(ByeReason reason)
{
    switch (reason) {
    case ByeReason::Removed: return DisconnectReason::Removed;
    case ByeReason::Replaced: return DisconnectReason::Replaced;
    default: return DisconnectReason::Closed;
    }
}

} // namespace

GuestSession::GuestSession(Ticket ticket, Instant time)
    : m_ticket(std::move(ticket)),
      m_link(m_ticket.table.isEmpty() ? Link::Connecting : Link::Reconnecting)
{
    dial(time);
}

void GuestSession::connected(Instant time)
{
    if (m_wire != Wire::Dialling)
        return;
    m_wire = Wire::Greeting;
    // The extra time covers the host's delay after a wrong code.
    m_wireDeadline = time + helloTime + wrongCodeDelay;
    m_input = {};
    m_output.bytes += toLine(m_ticket.hello);
}

void GuestSession::received(const QByteArray &bytes, Instant time)
{
    m_heartbeat.heard(time);
    m_input.append(bytes);
    while (m_wire >= Wire::Greeting) {
        if (m_input.isOverlong())
            return end(m_wire == Wire::Greeting ? DisconnectReason::NotATable
                                                : DisconnectReason::BadState);
        const auto line = m_input.takeLine();
        if (!line)
            return;
        if (line->trimmed().isEmpty())
            continue;
        if (m_wire == Wire::Greeting)
            handleGreeting(parseMessage(*line, time), time);
        else
            handle(parseMessage(*line, time));
    }
}

void GuestSession::disconnected(DisconnectReason cause, Instant time)
{
    if (m_wire == Wire::Down)
        return;
    if (m_ticket.table.isEmpty())
        return end(cause);
    m_wire = Wire::Down;
    m_wireDeadline = time + retryAfter;
    m_output.drop = true;
    if (m_state.match.clocks)
        m_state.match.clocks->switchTo(std::nullopt, time);
    setLink(Link::Reconnecting);
}

void GuestSession::advance(Instant time)
{
    if (!deadline() || time < *deadline())
        return;
    if (m_wire == Wire::Down)
        dial(time);
    else if (m_wire != Wire::Welcomed || m_heartbeat.isDead(time))
        disconnected(m_wire == Wire::Greeting ? DisconnectReason::NotATable
                                              : DisconnectReason::NoAnswer,
                     time);
    else if (m_heartbeat.takePing(time))
        m_output.bytes += toLine(Ping{});
}

std::optional<Instant> GuestSession::deadline() const
{
    if (m_link == Link::Ended)
        return std::nullopt;
    return m_wire == Wire::Welcomed ? m_heartbeat.deadline() : m_wireDeadline;
}

void GuestSession::send(const Message &message)
{
    if (m_link != Link::Connected)
        return;
    const auto *action = std::get_if<gobang::Action>(&message);
    if (action && offersYamaguchi(*action) && !m_hostKnowsYamaguchi)
        m_output.errors.push_back({gobang::Refusal::UnknownOpening});
    else
        m_output.bytes += toLine(message);
}

void GuestSession::leave()
{
    if (m_link == Link::Ended)
        return;
    if (m_wire >= Wire::Greeting)
        m_output.bytes += toLine(Bye{ByeReason::Left});
    end(DisconnectReason::Left);
}

void GuestSession::dial(Instant time)
{
    m_wire = Wire::Dialling;
    m_wireDeadline = time + helloTime;
    m_output.dial = true;
}

void GuestSession::handleGreeting(const Message &message, Instant time)
{
    const auto *welcome = std::get_if<Welcome>(&message);
    if (const auto *error = std::get_if<Error>(&message)) {
        m_lastGame = error->lastGame;
        if (disconnectReasonFor(*error) == DisconnectReason::NoAnswer)
            disconnected(DisconnectReason::NoAnswer, time);
        else
            end(disconnectReasonFor(*error));
    } else if (const auto *bye = std::get_if<Bye>(&message)) {
        end(disconnectReasonFor(bye->reason));
    } else if (std::holds_alternative<Ping>(message)) {
        m_output.bytes += toLine(Pong{});
    } else if (welcome && welcome->protocol != protocolVersion) {
        end(DisconnectReason::Version);
    } else if (!welcome || welcome->table.isEmpty()) {
        end(DisconnectReason::NotATable);
    } else if (!m_ticket.table.isEmpty() && welcome->table != m_ticket.table) {
        leave();
        m_disconnectReason = DisconnectReason::OtherTable;
    } else {
        m_wire = Wire::Welcomed;
        m_hostName = welcome->name;
        m_hostKnowsYamaguchi = welcome->sharesYamaguchi;
        m_lastGame = welcome->lastGame;
        m_ticket.table = welcome->table;
        m_ticket.hello.token = welcome->token;
        m_ticket.hello.role = welcome->role;
        m_output.changed = true;
    }
}

void GuestSession::handle(const Message &message)
{
    std::visit(Overloaded{
                   [&](const TableState &state) { show(state); },
                   [&](const Chat &chat) { m_output.chats.push_back(chat); },
                   [&](const Error &error) { m_output.errors.push_back(error); },
                   [&](const Ping &) { m_output.bytes += toLine(Pong{}); },
                   [&](const Bye &bye) { end(disconnectReasonFor(bye.reason)); },
                   // Unknown messages may come from a later version, so only an invalid state is
                   // fatal.
                   [&](const Malformed &bad) {
                       if (bad.kind == Malformed::Kind::State)
                           end(DisconnectReason::BadState);
                   },
                   [](const auto &) {},
               },
               message);
}

void GuestSession::show(TableState state)
{
    const gobang::MatchState &old = m_state.match;
    const bool stonesChanged = state.match.game.moves() != old.game.moves();
    if (state.match.revision < old.revision
        || (state.match.revision == old.revision && stonesChanged))
        return end(DisconnectReason::BadState);
    // Names in STATE are optional; the greetings have them too.
    if (state.names[hostSeat].isEmpty())
        state.names[hostSeat] = m_hostName;
    m_state = std::move(state);
    m_lastGame.reset();
    setLink(Link::Connected);
}

/// Records the loss locally, because the link closes before the host can report it.
void GuestSession::forfeit()
{
    gobang::MatchState &match = m_state.match;
    if (m_ticket.hello.role == Role::Player && match.phase() == gobang::Phase::Playing) {
        match.game.conclude({match.colourOf(hostSeat), gobang::Ending::Departure});
        match.offer.reset();
    }
}

void GuestSession::end(DisconnectReason reason)
{
    if (m_link == Link::Connected
        && (reason == DisconnectReason::Left || reason == DisconnectReason::Removed))
        forfeit();
    m_wire = Wire::Down;
    m_disconnectReason = reason;
    m_output.drop = true;
    m_output.dial = false;
    if (m_state.match.clocks)
        m_state.match.clocks->running.reset();
    setLink(Link::Ended);
}

void GuestSession::setLink(Link link)
{
    m_link = link;
    m_output.changed = true;
}

} // namespace lan
