#include "gobang/lan/simulation.h"

#include "helpers/games.h"

using namespace gobang;
using namespace lan;
using namespace std::chrono_literals;

namespace simulation {

World::World(std::uint32_t seed, Bug bug)
    : m_random(seed), m_bug(bug), m_host(std::in_place, m_disk, m_time)
{
    for (const Role role : {Role::Player, Role::Spectator, Role::Spectator})
        m_clients.push_back({{{"visitor", role}}});
}

std::optional<QString> World::run()
{
    for (const Instant end = m_time + 90s; m_time < end && !m_failure;)
        tick(true);
    // Long enough for a silent link to be given up, and for the next try to be given up too.
    for (const Instant end = m_time + 30s; m_time < end && !m_failure;)
        tick(false);
    if (!m_failure)
        checkAgreement();
    return m_failure;
}

void World::tick(bool isStormy)
{
    m_time += 50ms;
    if (isStormy) {
        misbehave();
        act();
    }
    for (std::size_t index = 0; index < m_connections.size(); ++index)
        carry(index);
    if (m_host->deadline().value_or(Instant::max()) <= m_time) {
        m_host->advance(m_time);
        flushHost();
    }
    for (Client &client : m_clients) {
        // Whoever never got in tries again, as a person would.
        if (!client.session
            || (client.session->link() == Link::Ended && client.ticket.table.isEmpty()))
            restartClient(client);
        client.session->advance(m_time);
        flushClient(client);
    }
}

void World::misbehave()
{
    Client &client = m_clients[m_random() % m_clients.size()];
    if (chance(700)) {
        restartHost();
    } else if (chance(400)) {
        restartClient(client);
    } else if (chance(250) && client.connection) {
        Connection &connection = m_connections[*client.connection];
        connection.isSilent = chance(2);
        connection.toHost = connection.toClient = {{m_time, {}}};
    }
}

void World::restartHost()
{
    for (Connection &connection : m_connections) {
        if (std::exchange(connection.hostHolds, false)) {
            connection.isSilent |= chance(3);
            enqueue(connection.toClient, {});
        }
    }
    // Through JSON, as the autosave does it.
    HostedTable saved = m_disk;
    saved.state = readTableState(toJson(m_disk.state, m_time), m_time).value();
    m_host.emplace(saved, m_time);
    flushHost();
}

void World::restartClient(Client &client)
{
    hangUp(client);
    if (m_bug == Bug::GuestForgetsToken)
        client.ticket.hello.token.clear();
    client.session.emplace(client.ticket, m_time);
}

std::optional<Action> World::pickAction(const MatchState &state, Seat seat)
{
    if (state.offer && state.offer->by != seat && chance(2))
        return chance(4) ? Action(action::Refuse{state.offer->id}) : action::Agree{state.offer->id};
    if (state.phase() != Phase::Playing && !chance(5)) {
        const auto rule = static_cast<Rule>(m_random() % 3);
        return action::Play{{rule, 15, static_cast<Colour>(m_random() % 2),
                             static_cast<Opening>(m_random() % (rule == Rule::Renju ? 3 : 2)),
                             chance(3) ? std::optional(TimeControl{8s, 1s}) : std::nullopt}};
    }
    if (chance(15))
        return action::Undo{state.revision};
    if (chance(70))
        return chance(2) ? Action(action::Draw{state.revision}) : action::Resign{state.gameNumber};
    if (state.phase() != Phase::Playing || (state.seatToAct() != seat && !chance(10)))
        return std::nullopt;
    return helpers::randomStep(state, m_random);
}

void World::act()
{
    if (const auto action =
            chance(6) ? pickAction(m_host->table().state.match, hostSeat) : std::nullopt) {
        m_host->act(*action, m_time);
        flushHost();
    }
    auto &guest = m_clients.front().session;
    if (const auto action =
            guest && chance(6) ? pickAction(guest->state().match, guestSeat) : std::nullopt)
        guest->send(*action);
}

void World::carry(std::size_t index)
{
    Connection &connection = m_connections[index];
    Client &client = m_clients[connection.client];
    const auto id = static_cast<PeerId>(index);
    if (connection.isSilent || m_time < connection.opensAt)
        return;
    if (!std::exchange(connection.isOpen, true) && client.connection == index) {
        connection.hostHolds = true;
        m_host->connected(id, "address", m_time);
        client.session->connected(m_time);
    }

    const auto arrived = [this](std::deque<Packet> &queue) -> std::optional<QByteArray> {
        if (queue.empty() || queue.front().arrival > m_time)
            return std::nullopt;
        QByteArray bytes = queue.front().bytes;
        queue.pop_front();
        return bytes;
    };
    while (const auto bytes = connection.hostHolds ? arrived(connection.toHost) : std::nullopt) {
        connection.hostHolds = !bytes->isEmpty();
        if (connection.hostHolds)
            m_host->received(id, *bytes, m_time);
        else
            m_host->disconnected(id, m_time);
        flushHost();
    }
    while (const auto bytes =
               client.connection == index ? arrived(connection.toClient) : std::nullopt) {
        if (bytes->isEmpty())
            client.session->disconnected(DisconnectReason::NoAnswer, m_time);
        else
            client.session->received(*bytes, m_time);
        flushClient(client);
    }
}

void World::enqueue(std::deque<Packet> &queue, QByteArray bytes)
{
    do {
        const qsizetype size = bytes.isEmpty() || chance(2)
                                   ? bytes.size()
                                   : 1 + static_cast<qsizetype>(m_random() % bytes.size());
        queue.push_back(
            {m_time + Duration(m_random() % (chance(20) ? 1500 : 150)), bytes.left(size)});
        bytes.remove(0, size);
    } while (!bytes.isEmpty());
}

void World::flushHost()
{
    const HostSession::Output output = m_host->takeOutput();
    const MatchState &state = m_host->table().state.match;
    if (output.changed && (m_bug != Bug::HostSavesLate || chance(3)))
        m_disk = m_host->table();

    // Stones may leave the board only by an offer that was open: an undo or a new game.
    const auto &before = m_lastAtHost.game.moves();
    const bool isKept = state.game.moves().size() >= before.size()
                        && std::equal(before.begin(), before.end(), state.game.moves().begin());
    const bool wasOffered = m_lastAtHost.offer && m_lastAtHost.offer->kind != Offer::Kind::Draw;
    if (state.revision < m_lastAtHost.revision || (!isKept && !wasOffered))
        m_failure = "a confirmed move was lost";
    m_movesConfirmed += isKept ? state.game.moveCount() - m_lastAtHost.game.moveCount() : 0;
    m_lastAtHost = state;
    witness(state);

    for (const HostSession::Delivery &delivery : output.deliveries) {
        Connection &connection = m_connections[static_cast<std::size_t>(delivery.peer)];
        const bool isLost =
            m_bug == Bug::StateGetsLost && delivery.bytes.contains("STATE") && chance(4);
        if (!delivery.bytes.isEmpty() && !isLost)
            enqueue(connection.toClient, delivery.bytes);
        if (delivery.thenClose) {
            connection.hostHolds = false;
            enqueue(connection.toClient, {});
        }
    }
}

void World::flushClient(Client &client)
{
    const GuestSession::Output output = client.session->takeOutput();
    if (client.connection && !output.bytes.isEmpty())
        enqueue(m_connections[*client.connection].toHost, output.bytes);
    if (output.drop || output.dial)
        hangUp(client);
    if (output.dial) {
        client.connection = m_connections.size();
        m_connections.push_back({static_cast<std::size_t>(&client - m_clients.data()),
                                 m_time + Duration(m_random() % 300)});
    }
    if (output.changed && client.session->link() == Link::Connected) {
        client.ticket = client.session->ticket();
        witness(client.session->state().match);
    }
    if (client.session->link() == Link::Ended && !client.ticket.table.isEmpty())
        m_failure = QString("a visitor was turned away, with trouble %1")
                        .arg(static_cast<int>(client.session->disconnectReason()));
}

void World::hangUp(Client &client)
{
    if (const auto index = std::exchange(client.connection, std::nullopt))
        enqueue(m_connections[*index].toHost, {});
}

void World::witness(const MatchState &state)
{
    if (m_shown.try_emplace(state.revision, state.game).first->second != state.game)
        m_failure = QString("two different games were shown as revision %1").arg(state.revision);
}

void World::checkAgreement()
{
    const auto withoutTimes = [](TableState state) {
        state.match.clocks.reset();
        return state;
    };
    // A flag that fell in the last moment is still on its way.
    for (const Instant end = m_time + 2s; m_time < end;) {
        const bool agree = std::ranges::all_of(m_clients, [&](const Client &client) {
            return client.session->link() == Link::Connected
                   && withoutTimes(client.session->state()) == withoutTimes(m_host->table().state);
        });
        if (agree)
            return;
        tick(false);
    }
    m_failure = "the screens disagree on a quiet network";
}

} // namespace simulation
