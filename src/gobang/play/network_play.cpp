#include "gobang/play/network_play.h"

#include "gobang/records/match_record.h"
#include "web/http.h"

using namespace gobang;

namespace play {

NetworkPlay::NetworkPlay(const records::Archive &archive, lan::Network network)
    : m_network(std::move(network)), m_saver(archive, autosaveKind)
{}

NetworkPlay::~NetworkPlay()
{
    disconnect();
    autosave().blockSignals(true);
    if (!isInGame())
        leave();
}

std::optional<lan::Server::ListenError> NetworkPlay::host(const lan::HostedTable &table,
                                                          bool anyPort)
{
    leave();
    const InterruptedGames games = interruptedGames();
    if (const auto *saved = games.hostedTable(); saved && autosave().take(*saved)) {
        if (!HostTable::fromContext(saved->context)->table.guestToken.isEmpty())
            return reopen(*saved, anyPort);
        m_saver.finish();
    }
    return open(table, m_network.port.value_or(lan::defaultPort), anyPort);
}

std::optional<lan::Server::ListenError> NetworkPlay::setServesBrowsers(bool serves)
{
    if (serves)
        return m_host->letBrowsersIn(m_network, web::defaultPort);
    m_host->shutOutBrowsers();
    return std::nullopt;
}

void NetworkPlay::join(const lan::Endpoint &endpoint, lan::Hello hello, const QString &table)
{
    leave();
    const InterruptedGames games = interruptedGames();
    const auto *saved = table.isEmpty() ? games.likeliestSeatAt(endpoint) : games.seatAt(table);
    if (hello.role == lan::Role::Player && saved && autosave().take(*saved)) {
        m_seat = GuestTable::fromContext(saved->context);
        hello.token = m_seat->ticket.hello.token;
        if (hello.code.isEmpty() && (m_seat->endpoint == endpoint || !table.isEmpty()))
            hello.code = m_seat->ticket.hello.code;
    }
    dial({endpoint, {hello}});
}

void NetworkPlay::leave()
{
    const bool keepsSeat = !table() || (isInGame() && link() == lan::Link::Reconnecting);
    withdrawClaim();
    if (m_host)
        m_host->server().drive(&lan::HostSession::close);
    if (m_guest) {
        m_guest->disconnect(this);
        if (!keepsSeat) {
            m_guest->client().leave();
            noteGuestChange();
        }
    }
    if (keepsSeat)
        m_saver.release();
    else
        m_saver.finish();
    m_host.reset();
    m_guest.reset();
    m_seat.reset();
    m_hasSeenTable = false;
    m_hasMissedEnding = false;
    emit changed();
}

bool NetworkPlay::isInGame() const
{
    return table() && seat() && link() != lan::Link::Ended
           && table()->state().phase() == Phase::Playing;
}

bool NetworkPlay::isSeatFree() const
{
    return table() && !seat() && link() == lan::Link::Connected
           && tableState()->guest == lan::Presence::Absent;
}

void NetworkPlay::takeSeat()
{
    if (!table() || seat() || m_claim)
        return;
    if (!isSeatFree()) {
        emit seatMissed(link() == lan::Link::Connected ? lan::DisconnectReason::Full
                                                       : lan::DisconnectReason::NoAnswer);
        return;
    }
    lan::Hello hello = m_guest->client().session().ticket().hello;
    hello.role = lan::Role::Player;
    // The ticket names no table, so that a connection that fails is not tried again.
    m_claim = std::make_unique<GuestTable>(GuestTable::Saved{m_guest->client().endpoint(), {hello}},
                                           m_network);
    // The call is queued, because it may destroy the sender.
    connect(m_claim.get(), &Table::changed, this, &NetworkPlay::noteClaimChange,
            Qt::QueuedConnection);
    emit changed();
}

std::optional<lan::Server::ListenError> NetworkPlay::resume()
{
    // An old offer to resume must not end the game that has replaced it.
    if (table())
        return std::nullopt;
    leave();
    const InterruptedGames games = interruptedGames();
    const auto *saved = games.newest();
    if (!saved || !autosave().take(*saved))
        return std::nullopt;
    if (saved == games.hostedTable())
        return reopen(*saved, true);
    m_seat = GuestTable::fromContext(saved->context);
    dial(*m_seat);
    return std::nullopt;
}

void NetworkPlay::putAwayInterrupted()
{
    if (table())
        return;
    leave();
    if (const InterruptedGames games = interruptedGames();
        games.newest() && autosave().take(*games.newest()))
        m_saver.finish();
    emit changed();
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
        return lan::hostSeat;
    const bool isPlayer =
        m_guest && m_guest->client().session().ticket().hello.role == lan::Role::Player;
    return isPlayer ? std::optional(lan::guestSeat) : std::nullopt;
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

std::optional<lan::Server::ListenError> NetworkPlay::reopen(const records::Autosave::Saved &saved,
                                                            bool anyPort)
{
    const HostTable::Saved before = *HostTable::fromContext(saved.context);
    // The old port is kept unless another is named, since the guest may hear no announcement.
    const quint16 named = m_network.port.value_or(0);
    auto error = open(before.table, named > 0 ? named : before.port, anyPort || named == 0);
    if (!error && before.webPort > 0)
        error = m_host->letBrowsersIn(m_network, before.webPort);
    return error;
}

std::optional<lan::Server::ListenError> NetworkPlay::open(const lan::HostedTable &table,
                                                          quint16 firstPort, bool anyPort)
{
    lan::Network network = m_network;
    if (anyPort)
        network.port.reset();
    auto opened = std::make_unique<HostTable>(table);
    if (auto error = opened->server().listen(network, firstPort)) {
        m_saver.release();
        return error;
    }
    m_host = std::move(opened);
    m_saver.watch(*m_host, m_host->state().gameNumber);
    m_saver.save();
    follow(*m_host);
    connect(&m_host->server(), &lan::Server::addressesChanged, this, &NetworkPlay::changed);
    connect(&m_host->server(), &lan::Server::chatted, this, &NetworkPlay::chatted);
    emit changed();
    return std::nullopt;
}

void NetworkPlay::dial(const GuestTable::Saved &where)
{
    adopt(std::make_unique<GuestTable>(where, m_network));
    emit changed();
}

void NetworkPlay::adopt(std::unique_ptr<GuestTable> guest)
{
    m_guest = std::move(guest);
    connect(m_guest.get(), &Table::changed, this, &NetworkPlay::noteGuestChange);
    follow(*m_guest);
    m_allowance = {};
    connect(m_guest.get(), &GuestTable::moveSubmitted, this, [this] { m_allowance.noteOwnMove(); });
    connect(&m_guest->client(), &lan::Client::chatted, this, &NetworkPlay::chatted);
    connect(&m_guest->client(), &lan::Client::refused, this, [this](const lan::Error &error) {
        if (const auto *fault = std::get_if<lan::Fault>(&error.cause);
            fault && (*fault == lan::Fault::ChatBusy || *fault == lan::Fault::ChatOff))
            emit chatRefused();
    });
}

void NetworkPlay::noteClaimChange()
{
    if (!m_claim)
        return;
    const lan::GuestSession &claim = m_claim->client().session();
    const bool hasEnded = claim.link() == lan::Link::Ended;
    if (!hasEnded && claim.link() != lan::Link::Connected)
        return;
    if (hasEnded || claim.ticket().table != m_guest->client().session().ticket().table) {
        const auto reason = hasEnded ? claim.disconnectReason() : lan::DisconnectReason::OtherTable;
        withdrawClaim();
        emit changed();
        emit seatMissed(reason);
        return;
    }
    m_guest->disconnect(this);
    m_guest->client().leave();
    m_saver.finish();
    m_claim->disconnect(this);
    adopt(std::move(m_claim));
    m_seat.reset();
    m_hasSeenTable = false;
    m_hasMissedEnding = false;
    noteGuestChange();
    emit changed();
    emit seatTaken();
}

void NetworkPlay::withdrawClaim()
{
    if (const auto claim = std::move(m_claim))
        claim->client().leave();
}

void NetworkPlay::follow(const Table &table)
{
    connect(&table, &Table::changed, this, &NetworkPlay::changed);
    connect(&table, &Table::refused, this,
            [this](Seat, Refusal refusal) { emit refused(refusal); });
}

void NetworkPlay::noteGuestChange()
{
    if (link() == lan::Link::Connected) {
        if (!std::exchange(m_hasSeenTable, true))
            sitDown();
        m_seat = GuestTable::fromContext(m_guest->context());
        return;
    }
    checkSeat();
    if (link() != lan::Link::Ended)
        return;
    withdrawClaim();
    const records::Record *saved = autosave().record();
    if (!m_hasSeenTable)
        m_saver.release();
    else if (saved && saved->result.isEmpty() && m_guest->state().game.outcome())
        m_saver.conclude(m_guest->record());
}

/// The host's greeting shows whether this is the table and the seat that we had.
void NetworkPlay::checkSeat()
{
    const lan::GuestSession &session = m_guest->client().session();
    const lan::Ticket &ticket = session.ticket();
    if (!m_seat || (ticket.table.isEmpty() && !session.lastGame()))
        return;
    if (!session.lastGame() && ticket.table != m_seat->ticket.table) {
        m_saver.release();
        m_seat.reset();
    } else if (session.lastGame() || ticket.hello.token != m_seat->ticket.hello.token) {
        recordMissedEnding();
        m_seat.reset();
    }
}

void NetworkPlay::recordMissedEnding()
{
    const records::Record *saved = autosave().record();
    if (!saved)
        return;
    if (m_seat->game == 0 || !saved->result.isEmpty())
        return m_saver.conclude(*saved);

    Game game = saved->tree.replay(saved->tree.endOfLine()).game;
    records::Record ended = *saved;
    const auto &told = m_guest->client().session().lastGame();
    if (told && told->match.gameNumber == m_seat->game) {
        game = told->match.game;
        ended = records::recordOf(told->match, saved->blackName, saved->whiteName);
    } else if (!game.outcome()) {
        // The first release's hosts do not say, but they free a held seat only by forfeit.
        const Colour own = m_seat->colour.value_or(
            saved->blackName == m_seat->ticket.hello.name ? Colour::Black : Colour::White);
        game.conclude({opposite(own), Ending::Departure});
    }
    ended.result = records::Record::of(game, {}, {}).result;
    m_saver.conclude(ended);
    m_hasMissedEnding = true;
    emit endingMissed(ended, *game.outcome());
}

void NetworkPlay::sitDown()
{
    m_saver.watch(*m_guest, m_seat ? m_seat->game : 0, &m_allowance);
    m_saver.save();
    // Sitting down offers the game that the host has in mind, which saves both of them a click.
    const lan::TableState &state = m_guest->tableState();
    if (seat() && !m_hasMissedEnding && state.match.phase() == Phase::Waiting && !state.match.offer)
        m_guest->submit(lan::guestSeat, action::Play{state.proposedTerms.mirrored()});
}

} // namespace play
