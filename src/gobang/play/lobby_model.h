#pragma once

#include "gobang/lan/discovery.h"
#include "gobang/play/network_play.h"
#include "gobang/rules/setups.h"

namespace play {

/// The ways to a table: one of those nearby, a typed address, hosting, or resuming a game.
class LobbyModel : public QObject
{
    Q_OBJECT

public:
    struct ListedTable
    {
        lan::Announcement announcement;
        lan::Endpoint endpoint;
        bool holdsOwnSeat = false;
        /// The table is no longer heard, and cannot be joined. The rest is what it said last.
        bool isGone = false;
    };

    explicit LobbyModel(NetworkPlay &play);

    void open(const gobang::NetworkSetup &setup);

    /// Nothing is sent or listened for unless the lobby is watched. Once it is out of sight, the
    /// list is forgotten.
    void setWatched(bool watched);
    /// While the lobby is watched, a table keeps its row, even when it is gone. New ones come last.
    const std::vector<ListedTable> &tables() const { return m_tables; }
    bool isConnecting() const;
    NetworkPlay::Interruption interruption() const;

    /// Nothing waits for a name: until there is one, the computer's name stands in.
    bool hasPlayerName() const { return !m_playerName.isEmpty(); }
    QString playerName() const;
    /// Uses the name without storing it.
    void setPlayerName(const QString &name);
    /// Uses the name, and keeps it as the user's preference.
    void choosePlayerName(const QString &name);

    /// The terms that host() proposes, with the host's colour. They are the user's preference.
    static gobang::Terms hostingTerms();
    void chooseHostingTerms(const gobang::Terms &terms);

    void setCode(const QString &code) { m_code = code; }
    void setWatchesOnly(bool watchesOnly) { m_watchesOnly = watchesOnly; }
    /// At first it is the last address that led to a table.
    const QString &address() const { return m_address; }
    void editAddress(const QString &address);

    /// With `anyPort`, a port that the user named is only the first to try.
    void host(bool anyPort = false);
    void joinAddress();
    void joinListed(int row);
    /// Goes where the typed code is most likely meant for. `selectedRow` is -1 if there is none.
    void useCode(int selectedRow);
    /// After a table has turned a player away as full.
    bool mayWatchInstead() const;
    void watchInstead();
    void cancel() { m_play.leave(); }
    void resume();
    void putAwayInterrupted();

signals:
    void changed();
    void tablesChanged();
    void playerNameChanged();
    void hostingTermsChanged();
    void addressRefused();
    void hostingFailed(const lan::Server::ListenError &error);
    void joiningFailed(lan::DisconnectReason reason);
    /// Several tables have a code, so the user has to pick one.
    void codeAmbiguous();

private:
    struct Attempt
    {
        lan::Endpoint endpoint;
        lan::Role role = lan::Role::Player;
        QString table{}; ///< Its id, if it came from the list.
        QString typedAddress{};
    };

    const InterruptedGames &interruptedGames() const;
    void reportHosting(const std::optional<lan::Server::ListenError> &error);
    bool hasFailedWith(lan::DisconnectReason reason) const;
    bool isCodeOfInterruptedGame() const;
    void join(const Attempt &attempt);
    void listTables();
    void list(const lan::TableFinder::Entry &entry);
    void followLink();

    NetworkPlay &m_play;
    std::optional<lan::TableFinder> m_finder;
    std::vector<ListedTable> m_tables;
    /// It is kept between refreshes and announcements, because finding them lists the archive.
    mutable std::optional<InterruptedGames> m_interrupted;
    QString m_playerName;
    QString m_code;
    QString m_address;
    bool m_isAddressEdited = false;
    bool m_watchesOnly = false;
    std::optional<Attempt> m_attempt;
};

} // namespace play
