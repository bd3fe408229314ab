#include "gobang/play/lobby_model.h"

#include "gobang/play/preferences.h"
#include "support/settings.h"

#include <QSysInfo>

using namespace gobang;

namespace play {
namespace {

constexpr auto addressKey = "gobang/address";

} // namespace

LobbyModel::LobbyModel(NetworkPlay &play)
    : m_play(play), m_address(support::setting(addressKey).toString())
{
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
    m_finder.reset();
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
    return m_play.interruption();
}

void LobbyModel::editAddress(const QString &address)
{
    m_address = address;
    m_isAddressEdited = true;
}

void LobbyModel::host(bool anyPort)
{
    m_attempt.reset();
    if (const auto error = m_play.host(
            lan::HostedTable::create(playerName(), m_code, loadTerms("network")), anyPort))
        emit hostingFailed(*error);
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
    if (!m_finder || isConnecting() || m_play.table())
        return;
    const lan::TableFinder::Entry entry = m_finder->tables()[row];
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

    const auto hasCode = [](const ListedTable &table) { return table.announcement.hasCode; };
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
    if (const auto error = m_play.resume())
        emit hostingFailed(*error);
}

QString LobbyModel::playerName() const
{
    const QString typed = m_playerName.trimmed();
    return lan::plainText(typed.isEmpty() ? QSysInfo::machineHostName() : typed,
                          lan::maxNameLength);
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
    m_tables.clear();
    if (m_finder) {
        const InterruptedGames interrupted = m_play.interruptedGames();
        for (const lan::TableFinder::Entry &entry : m_finder->tables())
            m_tables.push_back(
                {entry.announcement, interrupted.seatAt(entry.announcement.table) != nullptr});
    }
    emit tablesChanged();
}

void LobbyModel::followLink()
{
    // Only an address that works is kept, so that a slip does not replace it.
    if (m_play.table() && m_attempt && !m_attempt->typedAddress.isEmpty())
        support::storeSetting(addressKey, std::exchange(m_attempt->typedAddress, {}));
    emit changed();
    if (!m_play.table() && m_play.link() == lan::Link::Ended)
        emit joiningFailed(m_play.disconnectReason());
}

} // namespace play
