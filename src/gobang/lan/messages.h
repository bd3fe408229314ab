#pragma once

#include "gobang/lan/protocol.h"
#include "gobang/lan/table_state.h"
#include "gobang/rules/action.h"

namespace lan {

enum class Role : std::uint8_t { Player, Spectator };

struct Hello
{
    QString name;
    Role role = Role::Player;
    QString token{};
    QString code{};
    qint64 protocol = protocolVersion;
    /// The first release does not, and would take a state that names the rule for a false one.
    bool knowsYamaguchi = true;
};

struct Welcome
{
    QString table;
    QString name; ///< This is the host's name.
    Role role = Role::Player;
    QString token;
    qint64 protocol = protocolVersion;
    /// If the guest's token no longer holds the seat, this is how its game ended.
    std::optional<TableState> lastGame{};
    /// Whether the host and this guest both know that opening rule.
    bool sharesYamaguchi = false;
};

/// What is wrong with a message or its sender, apart from the match's own refusals.
enum class Fault : std::uint8_t {
    NotAPlayer,
    Malformed,
    Version,
    Full,
    Code,
    Limit,
    Timeout,
    ChatOff,
    ChatBusy,
    Other
};

struct Error
{
    std::variant<Fault, gobang::Refusal> cause;
    QString text{}; ///< This helps the author of a client, and is never shown to users.
    std::optional<TableState> lastGame{}; ///< It is sent as in Welcome, when the seat is taken.

    const char *code() const;
};

struct Chat
{
    QString text;
    QString name{};
};

struct Ping
{};
struct Pong
{};

enum class ByeReason : std::uint8_t { Left, Closed, Removed, Replaced };

struct Bye
{
    ByeReason reason = ByeReason::Left;
};

/// A line that is not a valid message.
struct Malformed
{
    enum class Kind : std::uint8_t { Unknown, Action, State, Other };

    Kind kind = Kind::Unknown; ///< This is the kind of message that it claimed to be.
    QString text;
};

using Message = std::variant<Malformed, Hello, Welcome, gobang::Action, TableState, Error, Chat,
                             Ping, Pong, Bye>;

/// Returns nothing for any other message, and for an action with a missing or bad field.
std::optional<gobang::Action> readAction(const QJsonObject &json);

bool offersYamaguchi(const gobang::Action &action);

Message parseMessage(const QByteArray &line, Instant time);

/// Returns the message with its line ending. It must not be Malformed, or an action that players do
/// not send.
QByteArray toLine(const Message &message, Instant time = {});

/// What a table says about itself by UDP.
struct Announcement
{
    QString table;
    QString name;
    quint16 port = defaultPort;
    gobang::Rule rule = gobang::Rule::Freestyle;
    int size = gobang::Board::usualSize;
    bool isSeatFree = true;
    bool hasCode = false;
    /// All the terms, with the host's colour. The first release does not send them, so its colour,
    /// opening and clock are unknown.
    std::optional<gobang::Terms> terms{};
    /// It is empty if the seat is free, or if the host does not say.
    QString guestName{};
    std::optional<int> spectators{};

    bool operator==(const Announcement &) const = default;
};

std::optional<Announcement> parseAnnouncement(const QByteArray &datagram);
QByteArray toDatagram(const Announcement &announcement);

/// Returns the datagram that a guest broadcasts to make tables announce themselves.
QByteArray askDatagram();
bool isAsk(const QByteArray &datagram);

/// Lets std::visit take a lambda for each kind.
template <typename... Lambdas>
struct Overloaded : Lambdas...
{
    using Lambdas::operator()...;
};
template <typename... Lambdas>
Overloaded(Lambdas...) -> Overloaded<Lambdas...>;

} // namespace lan
