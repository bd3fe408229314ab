#include "lan/discovery.h"

#include <QNetworkDatagram>
#include <QNetworkProxy>

using namespace std::chrono_literals;

namespace lan {
namespace {

constexpr Duration announceEvery = 1s;
/// Broadcasts get lost, above all on Wi-Fi, so a table outlives a few.
constexpr Duration forgetAfter = 4500ms;
constexpr std::size_t maxTables = 200;
constexpr qint64 maxDatagramBytes = 1024;

} // namespace

Announcer::Announcer(Network network, std::function<Announcement()> describe)
    : m_network(std::move(network)), m_describe(std::move(describe))
{
    connect(&m_timer, &QTimer::timeout, this, &Announcer::announce);
    m_timer.start(announceEvery);
    announce();
}

void Announcer::announce()
{
    // Adapters come and go, and 255.255.255.255 would leave by only one of them.
    const QByteArray datagram = toDatagram(m_describe());
    for (const Subnet &subnet : subnetsOf(m_network)) {
        QUdpSocket socket;
        socket.setProxy(QNetworkProxy::NoProxy);
        if (socket.bind(subnet.own))
            socket.writeDatagram(datagram, subnet.broadcast, m_network.discoveryPort);
    }
}

Browser::Browser(const Network &network)
{
    if (!network.bind) {
        listenOn({QHostAddress::AnyIPv4}, network.discoveryPort);
    } else {
        // Unix hears one subnet's broadcasts at that address, and Windows at the adapter's own.
        for (const Subnet &subnet : subnetsOf(network))
            listenOn({subnet.broadcast, subnet.own}, network.discoveryPort);
    }
    connect(&m_sweeper, &QTimer::timeout, this, &Browser::expire);
    m_sweeper.start(announceEvery / 2);
}

void Browser::listenOn(const QList<QHostAddress> &candidates, quint16 port)
{
    auto *socket = new QUdpSocket(this);
    socket->setProxy(QNetworkProxy::NoProxy);
    connect(socket, &QUdpSocket::readyRead, this, [this, socket] { read(*socket); });
    for (const QHostAddress &address : candidates) {
        if (socket->bind(address, port, QUdpSocket::ShareAddress | QUdpSocket::ReuseAddressHint))
            return;
    }
}

void Browser::read(QUdpSocket &socket)
{
    bool hasNews = false;
    // A bounded batch, so that a flood cannot hold up the window.
    for (int count = 0; count < 64 && socket.hasPendingDatagrams(); ++count) {
        const QNetworkDatagram datagram = socket.receiveDatagram(maxDatagramBytes);
        if (const auto announcement = parseAnnouncement(datagram.data()))
            hasNews |= note(*announcement, unmapped(datagram.senderAddress()));
    }
    if (hasNews)
        emit changed();
}

bool Browser::note(const Announcement &announcement, const QHostAddress &sender)
{
    const Entry heard{
        announcement, {sender.toString(), announcement.port}, gobang::now() + forgetAfter};
    const auto known = std::ranges::find(
        m_tables, announcement.table, [](const Entry &entry) { return entry.announcement.table; });
    if (known == m_tables.end()) {
        if (m_tables.size() == maxTables)
            return false;
        m_tables.push_back(heard);
        return true;
    }
    // A table on two adapters keeps its first address, for as long as that one is heard.
    if (known->endpoint.host != heard.endpoint.host
        && heard.expiry - known->expiry < 2 * announceEvery)
        return false;
    const Entry old = std::exchange(*known, heard);
    return old.announcement != announcement || old.endpoint != heard.endpoint;
}

void Browser::expire()
{
    if (std::erase_if(m_tables,
                      [time = gobang::now()](const Entry &entry) { return entry.expiry < time; })
        > 0)
        emit changed();
}

} // namespace lan
