#pragma once

#include "gobang/lan/heartbeat.h"
#include "gobang/lan/line_buffer.h"
#include "gobang/lan/messages.h"

namespace lan {

enum class Link : std::uint8_t { Connecting, Connected, Reconnecting, Ended };

/// Why a guest is not at the table.
enum class DisconnectReason : std::uint8_t {
    Refused,  ///< The computer answered, but nothing listens on that port.
    NoAnswer, ///< A firewall is in the way, or there is no such computer.
    UnknownHost,
    NotATable,
    Version,
    Full,
    Code,
    OtherTable, ///< A different table is now hosted at that address.
    BadState,
    Closed,
    Removed,
    Replaced,
    Left,
};

/// All that a guest needs to take its seat back.
struct Ticket
{
    Hello hello;
    QString table{}; ///< It is empty until the first WELCOME.
};

/// The guest's side of the protocol. Like HostSession it owns no socket and reads no clock. Once
/// it has been welcomed, it reconnects until it is told not to.
class GuestSession
{
public:
    /// The caller must act on these fields in this order.
    struct Output
    {
        QByteArray bytes;
        bool drop = false;
        bool dial = false;
        bool changed = false;
        std::vector<Chat> chats;
        std::vector<Error> errors;
    };

    GuestSession(Ticket ticket, Instant time);

    const Ticket &ticket() const { return m_ticket; }
    Link link() const { return m_link; }
    /// Requires that the link has ended.
    DisconnectReason disconnectReason() const { return m_disconnectReason; }
    /// Returns the last state that passed validation.
    const TableState &state() const { return m_state; }
    /// Holds the final state of this guest's game, if the host has just said that its seat is gone.
    const std::optional<TableState> &lastGame() const { return m_lastGame; }

    void connected(Instant time);
    void received(const QByteArray &bytes, Instant time);
    void disconnected(DisconnectReason cause, Instant time);
    void advance(Instant time);
    std::optional<Instant> deadline() const;
    Output takeOutput() { return std::exchange(m_output, {}); }

    /// While the link is down, the message is dropped and not queued. An offer that the host could
    /// not read is refused here.
    void send(const Message &message);
    void leave();

private:
    enum class Wire : std::uint8_t { Down, Dialling, Greeting, Welcomed };

    void dial(Instant time);
    void handleGreeting(const Message &message, Instant time);
    void handle(const Message &message);
    void show(TableState state);
    void forfeit();
    void end(DisconnectReason reason);
    void setLink(Link link);

    Ticket m_ticket;
    Link m_link;
    DisconnectReason m_disconnectReason = DisconnectReason::Left;
    TableState m_state;
    std::optional<TableState> m_lastGame;
    QString m_hostName;
    bool m_hostKnowsYamaguchi = false;
    Wire m_wire = Wire::Down;
    Instant m_wireDeadline; ///< This is when to reconnect, or to give up the current attempt.
    Heartbeat m_heartbeat;
    LineBuffer m_input;
    Output m_output;
};

} // namespace lan
