#include "gobang/lan/discovery.h"

#include <QNetworkDatagram>
#include <QNetworkProxy>

using namespace std::chrono_literals;

namespace lan {
namespace {

constexpr Duration announceEvery = 1s;
/// Broadcasts get lost, above all on Wi-Fi, so a table stays listed through a few missed ones.
constexpr Duration forgetAfter = 4500ms;

using DatagramHandler = std::function<void(const QNetworkDatagram &)>;

QUdpSocket *makeSocket(QObject &owner, const DatagramHandler &hear)
{
    auto *socket = new QUdpSocket(&owner);
    socket->setProxy(QNetworkProxy::NoProxy);
    QObject::connect(socket, &QUdpSocket::readyRead, &owner, [socket, hear] {
        // The batch is bounded, so that a flood cannot freeze the window.
        for (int count = 0; count < 64 && socket->hasPendingDatagrams(); ++count)
            hear(socket->receiveDatagram(maxDatagramBytes));
    });
    return socket;
}

bool bindShared(QUdpSocket &socket, const QHostAddress &address, quint16 port)
{
    return socket.bind(address, port, QUdpSocket::ShareAddress | QUdpSocket::ReuseAddressHint);
}

void listenForBroadcasts(const Network &network, QObject &owner, const DatagramHandler &hear)
{
    if (!network.bind) {
        bindShared(*makeSocket(owner, hear), QHostAddress::AnyIPv4, network.discoveryPort);
        return;
    }
    for (const Subnet &subnet : subnetsOf(network)) {
        // Unix hears one subnet's broadcasts at that address, and Windows at the adapter's own.
        QUdpSocket &socket = *makeSocket(owner, hear);
        if (!bindShared(socket, subnet.broadcast, network.discoveryPort))
            bindShared(socket, subnet.own, network.discoveryPort);
    }
}

} // namespace

Announcer::Announcer(Network network, std::function<Announcement()> describe)
    : m_network(std::move(network)), m_describe(std::move(describe))
{
    listenForBroadcasts(m_network, *this, std::bind_front(&Announcer::answer, this));
    connect(&m_timer, &QTimer::timeout, this, &Announcer::announce);
    m_timer.start(announceEvery);
    announce();
}

void Announcer::announce()
{
    // Adapters come and go, and 255.255.255.255 would leave by only one of them.
    m_subnets = subnetsOf(m_network);
    const QByteArray datagram = toDatagram(m_describe());
    for (const Subnet &subnet : std::as_const(m_subnets)) {
        QUdpSocket socket;
        socket.setProxy(QNetworkProxy::NoProxy);
        if (socket.bind(subnet.own))
            socket.writeDatagram(datagram, subnet.broadcast, m_network.discoveryPort);
    }
    emit announced();
}

/// Answers only within our own subnets, so that a forged sender cannot aim the answers at a third
/// party.
void Announcer::answer(const QNetworkDatagram &datagram)
{
    const QHostAddress asker = unmapped(datagram.senderAddress());
    const auto subnet = std::ranges::find_if(m_subnets, [&](const Subnet &each) {
        return asker.isInSubnet(each.own, each.prefixLength) && asker != each.broadcast;
    });
    if (subnet == m_subnets.end() || !isAsk(datagram.data()) || !m_answerRate.admit(gobang::now()))
        return;
    // The answer leaves from the port that was asked, so that a firewall recognises it as a reply.
    QUdpSocket socket;
    socket.setProxy(QNetworkProxy::NoProxy);
    if (bindShared(socket, subnet->own, m_network.discoveryPort) || socket.bind(subnet->own))
        socket.writeDatagram(toDatagram(m_describe()), asker,
                             static_cast<quint16>(datagram.senderPort()));
}

TableFinder::TableFinder(Network network) : m_network(std::move(network))
{
    listenForBroadcasts(m_network, *this, std::bind_front(&TableFinder::hear, this));
    connect(&m_expiryTimer, &QTimer::timeout, this, &TableFinder::expire);
    m_expiryTimer.start(announceEvery / 2);
    connect(&m_askTimer, &QTimer::timeout, this, &TableFinder::ask);
    m_askTimer.start(announceEvery);
    ask();
}

void TableFinder::ask()
{
    QHash<QHostAddress, QUdpSocket *> earlier = std::exchange(m_askSockets, {});
    for (const Subnet &subnet : subnetsOf(m_network)) {
        QUdpSocket *&socket = m_askSockets[subnet.own];
        if (!socket)
            socket = earlier.take(subnet.own);
        if (!socket)
            socket = makeSocket(*this, std::bind_front(&TableFinder::hear, this));
        if (socket->state() == QUdpSocket::BoundState || socket->bind(subnet.own))
            socket->writeDatagram(askDatagram(), subnet.broadcast, m_network.discoveryPort);
    }
    qDeleteAll(earlier);
}

void TableFinder::hear(const QNetworkDatagram &datagram)
{
    const auto announcement = parseAnnouncement(datagram.data());
    if (announcement && note(*announcement, unmapped(datagram.senderAddress())))
        emit changed();
}

bool TableFinder::note(const Announcement &announcement, const QHostAddress &sender)
{
    const Entry heard{
        announcement, {sender.toString(), announcement.port}, gobang::now() + forgetAfter};
    const auto known = std::ranges::find(
        m_tables, announcement.table, [](const Entry &entry) { return entry.announcement.table; });
    if (known == m_tables.end()) {
        if (m_tables.size() == maxListedTables)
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

void TableFinder::expire()
{
    if (std::erase_if(m_tables,
                      [time = gobang::now()](const Entry &entry) { return entry.expiry < time; })
        > 0)
        emit changed();
}

} // namespace lan
