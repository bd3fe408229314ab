#pragma once

#include "gobang/lan/protocol.h"

#include <QHostAddress>

namespace lan {

struct Endpoint
{
    QString host;
    quint16 port = defaultPort;

    /// Returns the shortest form to type, which leaves out the default port.
    QString toText() const;
    /// Returns "ADDRESS:PORT", even for the default port.
    QString toFullText() const;
    bool operator==(const Endpoint &) const = default;
};

/// Parses a host name or an IPv4 or IPv6 address, with or without a port, as people type it.
std::optional<Endpoint> parseEndpoint(const QString &typed, quint16 usualPort = defaultPort);

/// Which adapters and ports to use.
struct Network
{
    std::optional<QHostAddress> bind{}; ///< If it is empty, all adapters are used.
    /// If it is empty, the default port or the next free one is used. With 0, the system picks one.
    std::optional<quint16> port{};
    quint16 discoveryPort = defaultPort;
};

/// An adapter's address, and where a broadcast from it goes.
struct Subnet
{
    QHostAddress own;
    QHostAddress broadcast;
    int prefixLength = 8;
};

/// Loopback is included only if it is asked for, or if there is no other subnet.
QList<Subnet> subnetsOf(const Network &network);

/// Returns the addresses that a guest might type, the likeliest first.
QList<QHostAddress> ownAddresses(const Network &network);

/// Turns an IPv4-mapped address such as ::ffff:1.2.3.4 into 1.2.3.4, and leaves others unchanged.
QHostAddress unmapped(const QHostAddress &address);

} // namespace lan
