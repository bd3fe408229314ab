// From PUTSTEP to STATE on loopback, beside a bare TCP echo. The host runs on its own thread.

#include "benchmarks/measure.h"
#include "gobang/play/network_play.h"
#include "helpers/loopback.h"

#include <QCoreApplication>
#include <QTcpSocket>
#include <QTemporaryDir>
#include <QThread>

#include <deque>

using namespace gobang;

namespace {

constexpr int moveCount = 100;
/// Within the limit on a guest's messages.
constexpr int pauseMilliseconds = 20;

QByteArray nextLine(QTcpSocket &socket)
{
    while (!socket.canReadLine() && socket.waitForReadyRead(5000))
        continue;
    return socket.readLine();
}

lan::TableState nextState(QTcpSocket &socket)
{
    for (QByteArray line; !(line = nextLine(socket)).isEmpty();) {
        if (const lan::Message message = lan::parseMessage(line, {});
            std::holds_alternative<lan::TableState>(message))
            return std::get<lan::TableState>(message);
    }
    qFatal("The host has gone");
}

QTcpSocket &dial(std::deque<QTcpSocket> &sockets, quint16 port)
{
    QTcpSocket &socket = sockets.emplace_back();
    socket.connectToHost(QHostAddress::LocalHost, port);
    socket.waitForConnected();
    socket.setSocketOption(QAbstractSocket::LowDelayOption, 1);
    return socket;
}

/// Runs the client on another thread while this one serves.
template <typename Client>
void serve(Client client)
{
    const std::unique_ptr<QThread> thread(QThread::create(client));
    QEventLoop loop;
    QObject::connect(thread.get(), &QThread::finished, &loop, &QEventLoop::quit);
    thread->start();
    loop.exec();
    thread->wait();
}

void measureEcho()
{
    QTcpServer server;
    server.listen(QHostAddress::LocalHost);
    QObject::connect(&server, &QTcpServer::newConnection, &server, [&] {
        QTcpSocket *socket = server.nextPendingConnection();
        QObject::connect(socket, &QTcpSocket::readyRead, socket,
                         [socket] { socket->write(socket->readAll()); });
    });
    serve([port = server.serverPort()] {
        std::deque<QTcpSocket> sockets;
        QTcpSocket &socket = dial(sockets, port);
        std::vector<double> times;
        for (int run = 0; run < moveCount; ++run, QThread::msleep(pauseMilliseconds)) {
            times.push_back(benchmark::milliseconds([&] {
                socket.write(QByteArray(50, 'x') + '\n');
                nextLine(socket);
            }));
        }
        benchmark::report("bare TCP echo", times);
    });
}

/// Stripes two wide, shifted on every row, hold no five.
Point quietPoint(const Game &game)
{
    std::optional<Point> found;
    game.board().forEachPoint([&](Point point) {
        if (!found && game.board().isFree(point)
            && (point.column / 2 + point.row) % 2 == static_cast<int>(game.toMove()))
            found = point;
    });
    return found.value();
}

/// Timed until the guest and every spectator has the STATE.
void playAsGuest(quint16 port, int spectators, const std::string &name)
{
    std::deque<QTcpSocket> sockets;
    for (int index = 0; index <= spectators; ++index) {
        dial(sockets, port)
            .write(lan::toLine(
                lan::Hello{"visitor", index == 0 ? lan::Role::Player : lan::Role::Spectator}));
        nextState(sockets.back());
    }
    QTcpSocket &guest = sockets.front();
    guest.write(lan::toLine(Action(action::Play{})));
    std::vector<double> times;
    for (int run = 0; run < moveCount; ++run, QThread::msleep(pauseMilliseconds)) {
        MatchState state;
        for (QTcpSocket &socket : sockets) {
            do
                state = nextState(socket).match;
            while (state.phase() != Phase::Playing || state.game.moveCount() != 2 * run);
            socket.write(lan::toLine(lan::Pong{}));
            socket.flush();
        }
        QThread::msleep(pauseMilliseconds / 4);
        const QByteArray line =
            lan::toLine(Action(action::PutStep{state.revision, quietPoint(state.game)}));
        times.push_back(benchmark::milliseconds([&] {
            guest.write(line);
            for (QTcpSocket &socket : sockets)
                nextLine(socket);
        }));
    }
    benchmark::report(name, times);
}

void measureTable(int spectators, bool autosaves)
{
    const QTemporaryDir folder;
    play::AutoSaver saver(records::Archive(folder.path()), "network");
    play::HostTable table(lan::HostedTable::create("host"));
    table.server().listen(helpers::loopbackNetwork());
    if (autosaves)
        saver.watch(table, 0);

    // The host answers late, so as not to work while the guest is timing.
    QTimer reply;
    reply.setSingleShot(true);
    QObject::connect(&table, &play::Table::changed, &reply,
                     [&] { reply.start(pauseMilliseconds / 2); });
    QObject::connect(&reply, &QTimer::timeout, &table, [&] {
        const MatchState &state = table.state();
        if (state.offer)
            table.submit(lan::hostSeat, action::Agree{state.offer->id});
        else if (state.seatToAct() == lan::hostSeat)
            table.submit(lan::hostSeat, action::PutStep{state.revision, quietPoint(state.game)});
    });
    const std::string name = "PUTSTEP to STATE, " + std::to_string(spectators) + " spectators"
                             + (autosaves ? ", saved first" : "");
    serve([&, port = table.server().port()] { playAsGuest(port, spectators, name); });
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    measureEcho();
    for (const bool autosaves : {false, true}) {
        measureTable(0, autosaves);
        measureTable(lan::maxSpectators, autosaves);
    }
}
