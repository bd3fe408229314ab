#include "gobang/lan/addresses.h"

#include <QNetworkInterface>
#include <QRegularExpression>
#include <QUrl>

namespace lan {
namespace {

bool isIpv4(const QHostAddress &address)
{
    return address.protocol() == QAbstractSocket::IPv4Protocol;
}

bool isEverywhere(const Network &network)
{
    return !network.bind || *network.bind == QHostAddress::AnyIPv4
           || *network.bind == QHostAddress::AnyIPv6;
}

QList<QNetworkInterface> liveAdapters()
{
    QList<QNetworkInterface> adapters = QNetworkInterface::allInterfaces();
    adapters.removeIf([](const QNetworkInterface &adapter) {
        return !adapter.flags().testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning)
               || adapter.flags().testFlag(QNetworkInterface::IsLoopBack);
    });
    return adapters;
}

/// Ranks an address, lowest first: IPv4 before IPv6, assigned before link-local, and a real adapter
/// before a virtual one.
int unlikelihood(const QNetworkInterface &adapter, const QHostAddress &address)
{
    static const QRegularExpression virtualName(
        "^(docker|br-|virbr|vmnet|vboxnet|tun|tap|wg|zt|vEthernet|VMware|VirtualBox)");
    const bool isVirtual = adapter.type() == QNetworkInterface::Virtual
                           || virtualName.match(adapter.humanReadableName()).hasMatch();
    return (isIpv4(address) ? 0 : 4) + (address.isLinkLocal() ? 2 : 0) + (isVirtual ? 1 : 0);
}

} // namespace

QString Endpoint::toText() const
{
    return port == defaultPort ? host : toFullText();
}

QString Endpoint::toFullText() const
{
    return (host.contains(':') ? '[' + host + ']' : host) + ':' + QString::number(port);
}

std::optional<Endpoint> parseEndpoint(const QString &typed, quint16 usualPort)
{
    QString text = typed.normalized(QString::NormalizationForm_KC).simplified().remove(' ');
    text.replace(u'。', '.').replace(u'【', '[').replace(u'】', ']');
    if (text.count(':') > 1 && !text.startsWith('['))
        text = '[' + text + ']';

    static const QRegularExpression form(R"(^(?:\[(.+)\]|([^:/@\[\]]+))(?::([0-9]{1,5}))?$)");
    const QRegularExpressionMatch match = form.match(text);
    const int port = match.capturedLength(3) > 0 ? match.captured(3).toInt() : usualPort;
    if (!match.hasMatch() || port < 1 || port > 65535)
        return std::nullopt;
    const auto endpoint = [port](const QString &host) {
        return Endpoint{host, static_cast<quint16>(port)};
    };
    if (match.capturedLength(1) > 0)
        return QHostAddress(match.captured(1)).isNull()
                   ? std::nullopt
                   : std::optional(endpoint(match.captured(1)));

    // Digits and dots alone must be all four parts, in decimal: the system would read 192.168.1
    // and 010 as other addresses than the user means.
    static const QRegularExpression numeric("^[0-9.]+$");
    const QString host = match.captured(2);
    if (!numeric.match(host).hasMatch())
        return QUrl::toAce(host).isEmpty() ? std::nullopt : std::optional(endpoint(host));
    QStringList parts = host.split('.');
    for (QString &part : parts) {
        if (parts.size() != 4 || part.isEmpty() || part.size() > 3 || part.toInt() > 255)
            return std::nullopt;
        part = QString::number(part.toInt());
    }
    return endpoint(parts.join('.'));
}

QList<Subnet> subnetsOf(const Network &network)
{
    const QHostAddress loopbackBroadcast("127.255.255.255");
    if (network.bind && network.bind->isLoopback())
        return {
            {isIpv4(*network.bind) ? *network.bind : QHostAddress::LocalHost, loopbackBroadcast}};

    QList<Subnet> subnets;
    for (const QNetworkInterface &adapter : liveAdapters()) {
        const QList<QNetworkAddressEntry> entries = adapter.addressEntries();
        const bool isChosen =
            isEverywhere(network)
            || std::ranges::count(entries, *network.bind, &QNetworkAddressEntry::ip) > 0;
        if (!isChosen || !adapter.flags().testFlag(QNetworkInterface::CanBroadcast))
            continue;
        for (const QNetworkAddressEntry &entry : entries) {
            const bool isOtherAddress =
                !isEverywhere(network) && isIpv4(*network.bind) && entry.ip() != *network.bind;
            // The broadcast address is computed, because an adapter may not have one configured.
            if (isIpv4(entry.ip()) && entry.prefixLength() < 31 && !isOtherAddress)
                subnets.append(
                    {entry.ip(),
                     QHostAddress(entry.ip().toIPv4Address() | ~entry.netmask().toIPv4Address()),
                     entry.prefixLength()});
        }
    }
    if (subnets.isEmpty() && isEverywhere(network))
        subnets.append({QHostAddress::LocalHost, loopbackBroadcast});
    return subnets;
}

QList<QHostAddress> ownAddresses(const Network &network)
{
    if (!isEverywhere(network))
        return {*network.bind};
    std::multimap<int, QHostAddress> ranked;
    for (const QNetworkInterface &adapter : liveAdapters()) {
        for (const QNetworkAddressEntry &entry : adapter.addressEntries()) {
            // A link-local IPv6 address is of no use without the guest's own adapter name.
            if (isIpv4(entry.ip()) || !entry.ip().isLinkLocal())
                ranked.emplace(unlikelihood(adapter, entry.ip()), entry.ip());
        }
    }
    QList<QHostAddress> addresses;
    for (const auto &entry : ranked)
        addresses << entry.second;
    return addresses.isEmpty() ? QList<QHostAddress>{QHostAddress::LocalHost} : addresses;
}

QHostAddress unmapped(const QHostAddress &address)
{
    bool isMapped = false;
    const quint32 ipv4 = address.toIPv4Address(&isMapped);
    return isMapped ? QHostAddress(ipv4) : address;
}

} // namespace lan
