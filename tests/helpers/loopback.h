#pragma once

#include "gobang/lan/addresses.h"

#include <QUdpSocket>

namespace helpers {

/// Loopback only, on ports that no real Trivium and no other test is using.
inline lan::Network loopbackNetwork()
{
    QUdpSocket probe;
    probe.bind(QHostAddress(QHostAddress::LocalHost));
    return {QHostAddress(QHostAddress::LocalHost), 0, probe.localPort()};
}

} // namespace helpers
