#include "gobang/play/lobby_model.h"

#include "gobang/play/preferences.h"
#include "support/settings.h"

#include <QSysInfo>

using namespace gobang;

namespace play {
namespace {

constexpr auto addressKey = "gobang/address";
constexpr auto termsView = "network";

} // namespace

LobbyModel::LobbyModel(NetworkPlay &play)
    : m_play(play), m_address(support::setting(addressKey).toString())
{
    setPlayerName(Preferences::load().playerName);
    connect(&play, &NetworkPlay::changed, this, &LobbyModel::followLink);
}

void LobbyModel::open(const NetworkSetup &setup)
{
    switch (setup.action) {
    case NetworkSetup::Action::None: break;
    case NetworkSetup::Action::Host: host(); break;
    case NetworkSetup::Action::Resume: resume(); break;
    case NetworkSetup::Action::Join:
        m_address = QString::fromStdString(setup.address);
        emit changed();
        joinAddress();
        break;
    }
}

void LobbyModel::setWatched(bool watched)
{
    m_interrupted.reset();
    if (watched == m_finder.has_value())
        return;
    m_finder.reset();
    m_tables.clear();
    if (watched)
        connect(&m_finder.emplace(m_play.network()), &lan::TableFinder::changed, this,
                &LobbyModel::listTables);
    listTables();
}

bool LobbyModel::isConnecting() const
{
    return !m_play.table() && m_play.link() && m_play.link() != lan::Link::Ended;
}

NetworkPlay::Interruption LobbyModel::interruption() const
{
    return m_play.table() ? NetworkPlay::Interruption::None : interruptedGames().interruption();
}

QString LobbyModel::playerName() const
{
    return hasPlayerName() ? m_playerName
                           : lan::plainText(QSysInfo::machineHostName(), lan::maxNameLength);
}

void LobbyModel::setPlayerName(const QString &name)
{
    const QString plain = lan::plainText(name, lan::maxNameLength);
    if (std::exchange(m_playerName, plain) != plain)
        emit playerNameChanged();
}

void LobbyModel::choosePlayerName(const QString &name)
{
    Preferences preferences = Preferences::load();
    preferences.playerName = lan::plainText(name, lan::maxNameLength);
    preferences.store();
    setPlayerName(name);
}

Terms LobbyModel::hostingTerms()
{
    return loadTerms(termsView);
}

void LobbyModel::chooseHostingTerms(const Terms &terms)
{
    storeTerms(termsView, terms);
    emit hostingTermsChanged();
}

void LobbyModel::editAddress(const QString &address)
{
    m_address = address;
    m_isAddressEdited = true;
}

void LobbyModel::host(bool anyPort)
{
    m_attempt.reset();
    reportHosting(
        m_play.host(lan::HostedTable::create(playerName(), m_code, hostingTerms()), anyPort));
}

void LobbyModel::joinAddress()
{
    if (const auto endpoint = lan::parseEndpoint(m_address))
        join({*endpoint, m_watchesOnly ? lan::Role::Spectator : lan::Role::Player, {}, m_address});
    else
        emit addressRefused();
}

void LobbyModel::joinListed(int row)
{
    // One click may arrive both as a click and as an activation.
    if (row < 0 || row >= std::ssize(m_tables) || m_tables[row].isGone || isConnecting()
        || m_play.table())
        return;
    const ListedTable entry = m_tables[row];
    const bool mayPlay =
        entry.announcement.isSeatFree || m_play.interruptedGames().seatAt(entry.announcement.table);
    join({entry.endpoint, mayPlay && !m_watchesOnly ? lan::Role::Player : lan::Role::Spectator,
          entry.announcement.table});
}

/// A code is for the table that has just asked for it, for one that the user has pointed out, for
/// the interrupted game that had it, or else for a table of the user's own.
void LobbyModel::useCode(int selectedRow)
{
    if (hasFailedWith(lan::DisconnectReason::Code) && !m_isAddressEdited)
        return join(*m_attempt);
    if (m_isAddressEdited && !m_address.isEmpty())
        return joinAddress();
    if (selectedRow >= 0)
        return joinListed(selectedRow);
    if (isCodeOfInterruptedGame())
        return resume();

    const auto hasCode = [](const ListedTable &table) {
        return table.announcement.hasCode && !table.isGone;
    };
    const auto count = std::ranges::count_if(m_tables, hasCode);
    if (count == 0)
        host();
    else if (count == 1)
        joinListed(static_cast<int>(std::ranges::find_if(m_tables, hasCode) - m_tables.begin()));
    else
        emit codeAmbiguous();
}

bool LobbyModel::mayWatchInstead() const
{
    return hasFailedWith(lan::DisconnectReason::Full) && m_attempt->role == lan::Role::Player;
}

void LobbyModel::watchInstead()
{
    join({m_attempt->endpoint, lan::Role::Spectator, {}, m_attempt->typedAddress});
}

void LobbyModel::resume()
{
    m_attempt.reset();
    reportHosting(m_play.resume());
}

void LobbyModel::putAwayInterrupted()
{
    m_play.putAwayInterrupted();
    listTables();
}

const InterruptedGames &LobbyModel::interruptedGames() const
{
    if (!m_interrupted)
        m_interrupted = m_play.interruptedGames();
    return *m_interrupted;
}

void LobbyModel::reportHosting(const std::optional<lan::Server::ListenError> &error)
{
    // Even an attempt that fails may have put an interrupted game away.
    m_interrupted.reset();
    if (error)
        emit hostingFailed(*error);
}

bool LobbyModel::hasFailedWith(lan::DisconnectReason reason) const
{
    return m_attempt && m_play.link() == lan::Link::Ended && m_play.disconnectReason() == reason;
}

bool LobbyModel::isCodeOfInterruptedGame() const
{
    const InterruptedGames games = m_play.interruptedGames();
    const auto seat =
        games.newest() ? GuestTable::fromContext(games.newest()->context) : std::nullopt;
    return seat && !m_code.isEmpty() && seat->ticket.hello.code == m_code;
}

void LobbyModel::join(const Attempt &attempt)
{
    m_attempt = attempt;
    m_isAddressEdited = false;
    m_play.join(attempt.endpoint, {playerName(), attempt.role, {}, m_code}, attempt.table);
}

void LobbyModel::listTables()
{
    if (m_finder) {
        const std::vector<lan::TableFinder::Entry> &heard = m_finder->tables();
        for (ListedTable &table : m_tables)
            table.isGone = std::ranges::none_of(heard, [&](const lan::TableFinder::Entry &entry) {
                return entry.announcement.table == table.announcement.table;
            });
        for (const lan::TableFinder::Entry &entry : heard)
            list(entry);
    }
    emit tablesChanged();
}

void LobbyModel::list(const lan::TableFinder::Entry &entry)
{
    const QString &id = entry.announcement.table;
    const ListedTable listed{entry.announcement, entry.endpoint,
                             interruptedGames().seatAt(id) != nullptr};
    auto place = std::ranges::find(
        m_tables, id, [](const ListedTable &table) { return table.announcement.table; });
    // A host who opens another table keeps the card, which leads to the same person as before.
    if (place == m_tables.end())
        place = std::ranges::find_if(m_tables, [&](const ListedTable &table) {
            return table.isGone && table.announcement.name == entry.announcement.name
                   && table.endpoint.host == entry.endpoint.host;
        });
    // A full list gives the place of a table that is gone to a new one, so that it stays bounded.
    if (place == m_tables.end() && m_tables.size() >= lan::maxListedTables)
        place = std::ranges::find_if(m_tables, &ListedTable::isGone);
    if (place == m_tables.end())
        m_tables.push_back(listed);
    else
        *place = listed;
}

void LobbyModel::followLink()
{
    m_interrupted.reset();
    // Only an address that works is kept, so that a slip does not replace it.
    if (m_play.table() && m_attempt && !m_attempt->typedAddress.isEmpty())
        support::storeSetting(addressKey, std::exchange(m_attempt->typedAddress, {}));
    emit changed();
    if (!m_play.table() && m_play.link() == lan::Link::Ended)
        emit joiningFailed(m_play.disconnectReason());
}

} // namespace play
