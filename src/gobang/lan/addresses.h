#pragma once

#include "gobang/lan/protocol.h"

#include <QHostAddress>

namespace lan {

struct Endpoint
{
    QString host;
    quint16 port = defaultPort;

    /// As short as it can be typed: without the usual port.
    QString toText() const;
    /// Always "ADDRESS:PORT".
    QString toFullText() const;
    bool operator==(const Endpoint &) const = default;
};

/// A name, an IPv4 or an IPv6 address, with or without a port, as people type it.
std::optional<Endpoint> parseEndpoint(const QString &typed, quint16 usualPort = defaultPort);

/// Which adapters and ports to use.
struct Network
{
    std::optional<QHostAddress> bind{}; ///< All adapters, if none.
    std::optional<quint16> port{};      ///< The usual one or the next free, if none; any, if 0.
    quint16 discoveryPort = defaultPort;
};

/// An adapter's address, and where a broadcast from it goes.
struct Subnet
{
    QHostAddress own;
    QHostAddress broadcast;
    int prefixLength = 8;
};

/// Loopback counts only where it is asked for, or where there is nothing else.
QList<Subnet> subnetsOf(const Network &network);

/// The addresses that a guest might type, the likeliest first.
QList<QHostAddress> ownAddresses(const Network &network);

/// 1.2.3.4 for ::ffff:1.2.3.4.
QHostAddress unmapped(const QHostAddress &address);

} // namespace lan
