#pragma once

#include "gobang/lan/heartbeat.h"
#include "gobang/lan/line_buffer.h"
#include "gobang/lan/messages.h"
#include "gobang/rules/sleep_watch.h"

#include <map>

namespace lan {

enum class PeerId : std::uint64_t {};

/// A guest who has lost the seat, and may not know how the game ended.
struct FormerGuest
{
    QString token;
    TableState lastGame;
};

/// All that a host needs to open a table again.
struct HostedTable
{
    QString id;
    QString code;
    QString guestToken; ///< The last guest's token is kept until that guest leaves or is removed.
    TableState state;
    std::vector<FormerGuest> formerGuests{};

    static HostedTable create(const QString &hostName, const QString &code = {},
                              const gobang::Terms &proposedTerms = {});
};

/// The host's side of the protocol. It owns no socket and reads no clock: bytes and the time go
/// in, and what to send comes out of takeOutput().
class HostSession
{
public:
    struct Delivery
    {
        PeerId peer{};
        QByteArray bytes;
        bool thenClose = false;
    };

    struct Output
    {
        /// If this is set, save the table before delivering, so that nobody sees a move that a
        /// crash could lose.
        bool changed = false;
        std::vector<Delivery> deliveries;
        std::vector<Chat> chats;
    };

    struct Visitor
    {
        PeerId id{};
        QString name;
        Role role = Role::Player;
    };

    /// Nobody is connected yet, so a game in progress waits for its guest.
    HostSession(HostedTable table, Instant time);

    const HostedTable &table() const { return m_table; }
    std::vector<Visitor> visitors() const;
    Announcement announcement(quint16 port) const;

    void connected(PeerId id, const QString &address, Instant time);
    void received(PeerId id, const QByteArray &bytes, Instant time);
    void disconnected(PeerId id, Instant time);
    void advance(Instant time);
    std::optional<Instant> deadline() const;
    Output takeOutput() { return std::exchange(m_output, {}); }

    /// Applies an action of the host's own user.
    std::optional<gobang::Refusal> act(const gobang::Action &action, Instant time);
    std::optional<Fault> say(const QString &text, Instant time);
    void allowChat(bool allowed, Instant time);
    void remove(PeerId id, Instant time);
    /// Gives up on a guest who is away, who thereby loses the game.
    void freeSeat(Instant time);
    void close(Instant time);

private:
    struct Peer
    {
        QString address;
        Instant helloDeadline;
        Heartbeat heartbeat{};
        LineBuffer input{};
        support::RateLimit rate = messageRate;
        std::optional<Hello> heldHello{}; ///< This HELLO waits out the delay after a wrong code.
        std::optional<Role> role{};       ///< It is empty until the peer is welcomed.
        QString name{};
        bool knowsYamaguchi = false;
    };

    void readLines(PeerId id, Instant time);
    void handle(PeerId id, const Message &message, Instant time);
    void greet(PeerId id, const Hello &hello, Instant time);
    bool wouldMeetYamaguchi(bool takesFreeSeat) const;
    bool checkCode(PeerId id, const Hello &hello, Instant time);
    void seatGuest(const Hello &hello, bool isReturning);
    std::optional<Fault> relay(const Chat &chat, Instant time);
    void vacateSeat(Instant time);
    void retireToken();
    std::optional<TableState> lastGameOf(const Hello &hello) const;
    std::optional<gobang::Refusal> apply(gobang::Seat seat, const gobang::Action &action,
                                         Instant time);
    void handleDeadline(PeerId id, Instant time);
    Instant deadlineOf(const Peer &peer) const;

    void send(PeerId id, const Message &message);
    /// Peers that do not know Yamaguchi's rule get the second line.
    void sendToAll(const QByteArray &line, const QByteArray &olderLine);
    /// Closes the link, after a last message if there is one.
    void drop(PeerId id, const std::optional<Message> &last = {});
    /// Turns away those who could not follow a game under Yamaguchi's rule.
    void dropOlderPeers();
    std::optional<PeerId> guest() const;
    /// Updates the pause, the guest's presence and the spectator count, and sends the state to
    /// everyone if it has changed.
    void publish(Instant time);

    HostedTable m_table; ///< This is the table as it was last published.
    gobang::Match m_match;
    gobang::SleepWatch m_sleepWatch;
    QString m_guestName;
    bool m_chatAllowed;
    std::map<PeerId, Peer> m_peers;
    std::map<QString, Instant> m_nextGuessAt; ///< The key is the peer's address.
    bool m_hasNewcomer = false;
    support::RateLimit m_chatRate = chatRate;
    Output m_output;
};

} // namespace lan
