#include "play/network_play.h"

using namespace gobang;

namespace play {

NetworkPlay::NetworkPlay(const records::Archive &archive, lan::Network network)
    : m_network(std::move(network)), m_keeper(archive, "network")
{
    connect(&m_keeper, &Keeper::failed, this, &NetworkPlay::saveFailed);
    if (const auto saved = m_keeper.resume())
        m_interrupted = saved->context;
}

NetworkPlay::~NetworkPlay()
{
    disconnect();
    const bool isAtStake = table() && seat() && link() != lan::Link::Ended
                           && table()->state().phase() == Phase::Playing;
    if (!isAtStake)
        leave();
}

std::optional<lan::Server::ListenError> NetworkPlay::host(const lan::HostedTable &table,
                                                          bool anyPort)
{
    leave();
    lan::Network network = m_network;
    if (anyPort)
        network.port.reset();
    return open(table, network, m_network.port.value_or(lan::defaultPort));
}

void NetworkPlay::join(const lan::Endpoint &endpoint, const lan::Hello &hello)
{
    leave();
    dial({endpoint, {hello}});
}

void NetworkPlay::leave()
{
    if (m_host)
        m_host->server().drive(&lan::HostSession::close);
    if (m_guest) {
        m_guest->disconnect(this);
        m_guest->client().leave();
    }
    // A try that never reached a table leaves the interrupted game waiting.
    if (table())
        m_keeper.finish();
    m_host.reset();
    m_guest.reset();
    m_hasSeenTable = false;
    m_isResuming = false;
    emit changed();
}

NetworkPlay::Interruption NetworkPlay::interruption() const
{
    if (HostTable::fromContext(m_interrupted))
        return Interruption::AsHost;
    return GuestTable::fromContext(m_interrupted) ? Interruption::AsGuest : Interruption::None;
}

std::optional<lan::Server::ListenError> NetworkPlay::resume()
{
    // An old offer to resume must not end the game that has replaced it.
    if (interruption() == Interruption::None)
        return std::nullopt;
    leave();
    m_isResuming = true;
    if (const auto saved = HostTable::fromContext(m_interrupted)) {
        // The old port if it is free, since the guest may not hear announcements.
        lan::Network network = m_network;
        network.port.reset();
        return open(saved->table, network, saved->port);
    }
    if (const auto saved = GuestTable::fromContext(m_interrupted))
        dial(*saved);
    return std::nullopt;
}

Table *NetworkPlay::table() const
{
    if (m_host)
        return m_host.get();
    return m_hasSeenTable ? m_guest.get() : nullptr;
}

const lan::TableState *NetworkPlay::tableState() const
{
    if (m_host)
        return &m_host->tableState();
    return m_hasSeenTable ? &m_guest->tableState() : nullptr;
}

std::optional<Seat> NetworkPlay::seat() const
{
    if (m_host)
        return Seat::Host;
    const bool isPlayer =
        m_guest && m_guest->client().session().ticket().hello.role == lan::Role::Player;
    return isPlayer ? std::optional(Seat::Guest) : std::nullopt;
}

std::optional<lan::Link> NetworkPlay::link() const
{
    if (m_host)
        return lan::Link::Connected;
    return m_guest ? std::optional(m_guest->client().session().link()) : std::nullopt;
}

void NetworkPlay::say(const QString &text)
{
    const QString plain = lan::plainText(text, lan::maxChatLength);
    if (plain.isEmpty())
        return;
    if (m_guest)
        return m_guest->client().send(lan::Chat{plain});
    m_host->server().drive([&](lan::HostSession &session, Instant time) {
        if (session.say(plain, time))
            emit chatRefused();
    });
}

std::optional<lan::Server::ListenError>
NetworkPlay::open(const lan::HostedTable &table, const lan::Network &network, quint16 firstPort)
{
    auto opened = std::make_unique<HostTable>(table);
    if (auto error = opened->server().listen(network, firstPort))
        return error;
    m_host = std::move(opened);
    takeOverAutosave(*m_host);
    follow(*m_host);
    connect(&m_host->server(), &lan::Server::chatted, this, &NetworkPlay::chatted);
    emit changed();
    return std::nullopt;
}

void NetworkPlay::dial(const GuestTable::Saved &where)
{
    m_guest = std::make_unique<GuestTable>(where, m_network);
    connect(m_guest.get(), &Table::changed, this, &NetworkPlay::noteGuestChange);
    follow(*m_guest);
    connect(&m_guest->client(), &lan::Client::chatted, this, &NetworkPlay::chatted);
    connect(&m_guest->client(), &lan::Client::refused, this, [this](const lan::Error &error) {
        if (const auto *fault = std::get_if<lan::Fault>(&error.cause);
            fault && (*fault == lan::Fault::ChatBusy || *fault == lan::Fault::ChatOff))
            emit chatRefused();
    });
    emit changed();
}

void NetworkPlay::follow(const Table &table)
{
    connect(&table, &Table::changed, this, &NetworkPlay::changed);
    connect(&table, &Table::refused, this,
            [this](Seat, Refusal refusal) { emit refused(refusal); });
}

void NetworkPlay::takeOverAutosave(const Table &table)
{
    if (!m_isResuming)
        m_keeper.finish();
    const qint64 game = m_host ? table.state().gameNumber : m_interrupted["game"].toInteger();
    m_keeper.watch(table, m_isResuming ? game : 0);
    m_keeper.save();
    m_interrupted = {};
}

void NetworkPlay::noteGuestChange()
{
    if (m_hasSeenTable || link() != lan::Link::Connected)
        return;
    m_hasSeenTable = true;
    takeOverAutosave(*m_guest);
    // Sitting down offers the game that the host has in mind, which saves both of them a click.
    const lan::TableState &state = m_guest->tableState();
    if (seat() && state.match.phase() == Phase::Waiting && !state.match.offer)
        m_guest->submit(Seat::Guest, action::Play{state.wish.mirrored()});
}

} // namespace play
