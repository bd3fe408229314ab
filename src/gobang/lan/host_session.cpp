#include "gobang/lan/host_session.h"

#include <QRandomGenerator>

using namespace gobang;

namespace lan {
namespace {

QString randomId()
{
    std::array<quint32, 4> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return QByteArray(reinterpret_cast<const char *>(words.data()), sizeof words).toHex();
}

Error olderRelease()
{
    return {Fault::Version, "this game has an opening rule that HELLO does not list"};
}

/// A mere wish or offer is no reason to turn an older release away, so it is hidden from one.
TableState withoutYamaguchi(TableState state)
{
    if (state.proposedTerms.opening == Opening::Yamaguchi)
        state.proposedTerms.opening = Opening::Free;
    if (state.match.offer && state.match.offer->terms.opening == Opening::Yamaguchi)
        state.match.offer.reset();
    return state;
}

} // namespace

HostedTable HostedTable::create(const QString &hostName, const QString &code,
                                const Terms &proposedTerms)
{
    HostedTable table{randomId(), code, {}, {}};
    table.state.names[hostSeat] = plainText(hostName, maxNameLength);
    table.state.proposedTerms = proposedTerms;
    return table;
}

HostSession::HostSession(HostedTable table, Instant time)
    : m_table(std::move(table)),
      m_match(m_table.state.match),
      m_guestName(m_table.state.names[guestSeat]),
      m_chatAllowed(m_table.state.chatAllowed)
{
    publish(time);
}

std::vector<HostSession::Visitor> HostSession::visitors() const
{
    std::vector<Visitor> list;
    for (const auto &[id, peer] : m_peers) {
        if (peer.role)
            list.push_back({id, peer.name, *peer.role});
    }
    return list;
}

Announcement HostSession::announcement(quint16 port) const
{
    const TableState &state = m_table.state;
    const bool isFree = state.guest == Presence::Absent;
    const bool showsProposal = isFree || state.match.phase() == Phase::Waiting;
    const Terms terms = showsProposal ? state.proposedTerms : state.match.termsFor(hostSeat);
    const bool hasCode = !m_table.code.isEmpty();
    // Only those who know the code may learn who is playing.
    const QString guestName = isFree || hasCode ? QString() : state.names[guestSeat];
    return {m_table.id, state.names[hostSeat], port, terms.rule, terms.size, isFree, hasCode, terms,
            guestName,  state.spectators};
}

void HostSession::connected(PeerId id, const QString &address, Instant time)
{
    const auto isStranger = [](const auto &entry) { return !entry.second.role; };
    if (std::ranges::count_if(m_peers, isStranger) >= maxStrangers)
        drop(std::ranges::find_if(m_peers, isStranger)->first,
             Error{Fault::Limit, "too many connections"});
    m_peers.emplace(id, Peer{address, time + helloTime});
}

void HostSession::received(PeerId id, const QByteArray &bytes, Instant time)
{
    const auto found = m_peers.find(id);
    if (found == m_peers.end())
        return;
    found->second.heartbeat.heard(time);
    found->second.input.append(bytes);
    readLines(id, time);
}

void HostSession::disconnected(PeerId id, Instant time)
{
    m_peers.erase(id);
    publish(time);
}

void HostSession::advance(Instant time)
{
    std::vector<PeerId> due;
    for (const auto &[id, peer] : m_peers) {
        if (time >= deadlineOf(peer))
            due.push_back(id);
    }
    for (const PeerId id : due)
        handleDeadline(id, time);
    std::erase_if(m_nextGuessAt, [time](const auto &entry) { return entry.second <= time; });
    publish(time);
}

std::optional<Instant> HostSession::deadline() const
{
    std::optional<Instant> earliest = m_sleepWatch.deadline(m_match);
    for (const auto &entry : m_peers)
        earliest = std::min(earliest.value_or(Instant::max()), deadlineOf(entry.second));
    return earliest;
}

std::optional<Refusal> HostSession::act(const Action &action, Instant time)
{
    if (m_table.state.guest == Presence::Absent)
        return Refusal::NoOpponent;
    if (offersYamaguchi(action) && guest() && !m_peers.at(*guest()).knowsYamaguchi)
        return Refusal::UnknownOpening;
    const auto refusal = apply(hostSeat, action, time);
    publish(time);
    return refusal;
}

std::optional<Fault> HostSession::say(const QString &text, Instant time)
{
    return relay({plainText(text, maxChatLength), m_table.state.names[hostSeat]}, time);
}

void HostSession::allowChat(bool allowed, Instant time)
{
    m_chatAllowed = allowed;
    publish(time);
}

void HostSession::remove(PeerId id, Instant time)
{
    if (id == guest())
        vacateSeat(time);
    drop(id, Bye{ByeReason::Removed});
    publish(time);
}

void HostSession::freeSeat(Instant time)
{
    if (!guest())
        vacateSeat(time);
    publish(time);
}

void HostSession::close(Instant time)
{
    if (m_match.state().phase() == Phase::Playing)
        apply(hostSeat, action::Leave{}, time);
    publish(time);
    while (!m_peers.empty())
        drop(m_peers.begin()->first, Bye{ByeReason::Closed});
}

void HostSession::readLines(PeerId id, Instant time)
{
    // Any message may end with its sender dropped, so the peer is looked up afresh each time.
    for (auto found = m_peers.find(id); found != m_peers.end(); found = m_peers.find(id)) {
        Peer &peer = found->second;
        const auto line = peer.heldHello ? std::nullopt : peer.input.takeLine();
        if (!line && peer.input.size() <= maxLineBytes)
            return;
        if (!line)
            drop(id, Error{Fault::Limit, "the line is too long"});
        else if (!peer.rate.admit(time))
            drop(id, Error{Fault::Limit, "too many messages"});
        else if (!line->trimmed().isEmpty())
            handle(id, parseMessage(*line, time), time);
        publish(time);
    }
}

void HostSession::handle(PeerId id, const Message &message, Instant time)
{
    const Peer &peer = m_peers.at(id);
    if (!peer.role) {
        if (const auto *hello = std::get_if<Hello>(&message))
            greet(id, *hello, time);
        else
            drop(id, Error{Fault::Malformed, "the first message must be a valid HELLO"});
        return;
    }

    const bool isPlayer = peer.role == Role::Player;
    std::visit(Overloaded{
                   [&](const Action &action) {
                       if (!isPlayer)
                           send(id, Error{Fault::NotAPlayer});
                       else if (offersYamaguchi(action) && !peer.knowsYamaguchi)
                           send(id, olderRelease());
                       else if (const auto refusal = apply(guestSeat, action, time))
                           send(id, Error{*refusal});
                   },
                   [&](const Malformed &bad) {
                       const bool isAction = bad.kind == Malformed::Kind::Action;
                       send(id, isAction && !isPlayer ? Error{Fault::NotAPlayer}
                                                      : Error{Fault::Malformed, bad.text});
                   },
                   [&](const Chat &chat) {
                       if (const auto fault = relay({chat.text, peer.name}, time))
                           send(id, Error{*fault});
                   },
                   [&](const Bye &) {
                       if (isPlayer)
                           vacateSeat(time);
                       drop(id);
                   },
                   [&](const Ping &) { send(id, Pong{}); },
                   [](const Pong &) {},
                   [&](const auto &) {
                       send(id, Error{Fault::Malformed, "a guest does not send that now"});
                   },
               },
               message);
}

void HostSession::greet(PeerId id, const Hello &hello, Instant time)
{
    if (hello.protocol != protocolVersion)
        return drop(id, Error{Fault::Version, "this host speaks version 1"});
    const bool isPlayer = hello.role == Role::Player;
    const bool isReturning =
        isPlayer && !hello.token.isEmpty() && hello.token == m_table.guestToken;
    const bool takesFreeSeat = isPlayer && !isReturning && m_table.state.guest == Presence::Absent;
    if (!hello.knowsYamaguchi && wouldMeetYamaguchi(takesFreeSeat))
        return drop(id, olderRelease());
    // A higher id is a newer connection. A delayed HELLO on an older one must not unseat the guest.
    if (isReturning && guest() > id)
        return drop(id, Bye{ByeReason::Replaced});
    if (!isReturning && !checkCode(id, hello, time))
        return;
    const bool hasRoom =
        isPlayer ? isReturning || takesFreeSeat : m_table.state.spectators < maxSpectators;
    if (!hasRoom)
        return drop(id, Error{Fault::Full, {}, lastGameOf(hello)});

    if (isPlayer)
        seatGuest(hello, isReturning);
    Peer &peer = m_peers.at(id);
    peer.role = hello.role;
    peer.name = hello.name;
    peer.knowsYamaguchi = hello.knowsYamaguchi;
    peer.heartbeat.heard(time);
    send(id, Welcome{m_table.id, m_table.state.names[hostSeat], hello.role,
                     isPlayer ? m_table.guestToken : QString(), protocolVersion, lastGameOf(hello),
                     hello.knowsYamaguchi});
    m_hasNewcomer = true;
}

/// Before a guest's first game, the host's wish says what kind of table this is.
bool HostSession::wouldMeetYamaguchi(bool takesFreeSeat) const
{
    const MatchState &match = m_match.state();
    const bool isBeforeGame = takesFreeSeat || match.phase() == Phase::Waiting;
    return (isBeforeGame ? m_table.state.proposedTerms.opening : match.opening)
           == Opening::Yamaguchi;
}

/// After a wrong code, the same address must wait before its next guess is checked, however many
/// connections it opens.
bool HostSession::checkCode(PeerId id, const Hello &hello, Instant time)
{
    if (m_table.code.isEmpty())
        return true;
    Peer &peer = m_peers.at(id);
    const auto wait = m_nextGuessAt.find(peer.address);
    if (!hello.code.isEmpty() && wait != m_nextGuessAt.end() && time < wait->second) {
        peer.heldHello = hello;
        return false;
    }
    if (hello.code == m_table.code)
        return true;
    if (!hello.code.isEmpty())
        m_nextGuessAt[peer.address] = time + wrongCodeDelay;
    drop(id, Error{Fault::Code});
    return false;
}

void HostSession::seatGuest(const Hello &hello, bool isReturning)
{
    if (const auto old = guest())
        drop(*old, Bye{ByeReason::Replaced});
    if (!isReturning)
        retireToken();
    m_guestName = hello.name;
    if (isReturning)
        return;
    m_table.guestToken = randomId();
    // A new guest does not inherit the last guest's games and score.
    MatchState fresh;
    fresh.revision = m_match.state().revision + (m_match.state().phase() == Phase::Waiting ? 0 : 1);
    m_match = Match(fresh);
}

std::optional<Fault> HostSession::relay(const Chat &chat, Instant time)
{
    if (!m_chatAllowed)
        return Fault::ChatOff;
    if (!m_chatRate.admit(time))
        return Fault::ChatBusy;
    m_output.chats.push_back(chat);
    const QByteArray line = toLine(chat);
    sendToAll(line, line);
    return std::nullopt;
}

void HostSession::vacateSeat(Instant time)
{
    apply(guestSeat, action::Leave{}, time);
    retireToken();
    m_output.changed = true;
}

void HostSession::retireToken()
{
    const QString token = std::exchange(m_table.guestToken, {});
    if (token.isEmpty() || m_match.state().phase() != Phase::Over)
        return;
    std::vector<FormerGuest> &former = m_table.formerGuests;
    if (former.size() == maxFormerGuests)
        former.erase(former.begin());
    former.push_back({token, {m_match.state(), {m_table.state.names[hostSeat], m_guestName}}});
}

std::optional<TableState> HostSession::lastGameOf(const Hello &hello) const
{
    const auto found = std::ranges::find(m_table.formerGuests, hello.token, &FormerGuest::token);
    if (found == m_table.formerGuests.end()
        || (found->lastGame.match.opening == Opening::Yamaguchi && !hello.knowsYamaguchi))
        return std::nullopt;
    return found->lastGame;
}

std::optional<Refusal> HostSession::apply(Seat seat, const Action &action, Instant time)
{
    m_sleepWatch.refundGap(m_match, time);
    return m_match.apply(seat, action, time);
}

void HostSession::handleDeadline(PeerId id, Instant time)
{
    const auto found = m_peers.find(id);
    if (found == m_peers.end())
        return;
    Peer &peer = found->second;
    if (peer.role) {
        if (peer.heartbeat.isDead(time))
            drop(id);
        else if (peer.heartbeat.takePing(time))
            send(id, Ping{});
    } else if (time >= peer.helloDeadline) {
        drop(id, peer.heldHello ? Error{Fault::Code, "too many guesses"}
                                : Error{Fault::Timeout, "no HELLO in time"});
    } else if (const auto hello = std::exchange(peer.heldHello, std::nullopt)) {
        greet(id, *hello, time);
        publish(time);
        readLines(id, time);
    }
}

Instant HostSession::deadlineOf(const Peer &peer) const
{
    if (peer.role)
        return peer.heartbeat.deadline();
    if (!peer.heldHello)
        return peer.helloDeadline;
    const auto wait = m_nextGuessAt.find(peer.address);
    return wait == m_nextGuessAt.end() ? Instant() : std::min(wait->second, peer.helloDeadline);
}

void HostSession::send(PeerId id, const Message &message)
{
    m_output.deliveries.push_back({id, toLine(message)});
}

void HostSession::sendToAll(const QByteArray &line, const QByteArray &olderLine)
{
    // The guest is served first, because it is waiting to move.
    for (const Role role : {Role::Player, Role::Spectator}) {
        for (const auto &[id, peer] : m_peers) {
            if (peer.role == role)
                m_output.deliveries.push_back({id, peer.knowsYamaguchi ? line : olderLine});
        }
    }
}

void HostSession::drop(PeerId id, const std::optional<Message> &last)
{
    if (m_peers.erase(id) > 0)
        m_output.deliveries.push_back({id, last ? toLine(*last) : QByteArray(), true});
}

void HostSession::dropOlderPeers()
{
    for (const Visitor &visitor : visitors()) {
        if (!m_peers.at(visitor.id).knowsYamaguchi)
            drop(visitor.id, olderRelease());
    }
}

std::optional<PeerId> HostSession::guest() const
{
    const auto found = std::ranges::find_if(
        m_peers, [](const auto &entry) { return entry.second.role == Role::Player; });
    return found == m_peers.end() ? std::nullopt : std::optional(found->first);
}

void HostSession::publish(Instant time)
{
    if (wouldMeetYamaguchi(false))
        dropOlderPeers();
    const bool isConnected = guest().has_value();
    apply(hostSeat, action::Pause{!isConnected}, time);
    // A seat is held only for the sake of a game in progress.
    const bool isHeld = m_match.state().phase() == Phase::Playing;
    if (!isConnected && !isHeld)
        apply(guestSeat, action::Leave{}, time);

    TableState state = m_table.state;
    state.match = m_match.state();
    state.names[guestSeat] = m_guestName;
    state.guest = isHeld ? Presence::Away : Presence::Absent;
    if (isConnected)
        state.guest = Presence::Connected;
    state.spectators = static_cast<int>(std::ranges::count_if(
        m_peers, [](const auto &entry) { return entry.second.role == Role::Spectator; }));
    state.chatAllowed = m_chatAllowed;
    if (std::exchange(m_hasNewcomer, false) || state != m_table.state) {
        m_table.state = std::move(state);
        m_output.changed = true;
        const QByteArray line = toLine(m_table.state, time);
        const TableState older = withoutYamaguchi(m_table.state);
        sendToAll(line, older == m_table.state ? line : toLine(older, time));
    }
}

} // namespace lan
