#include "cli/commands.h"
#include "gobang/engine/levels.h"
#include "gobang/play/computer_player.h"
#include "gobang/play/host_table.h"

#include <QCoreApplication>

using lan::Network;

namespace cli {
namespace {

/// A disconnected guest's seat is freed after this long, because no user is there to decide.
constexpr std::chrono::minutes seatHeldFor(10);

Network networkOf(const Invocation &call)
{
    Network network;
    if (call.has("bind")) {
        network.bind = QHostAddress(call.text("bind"));
        if (network.bind->isNull())
            throw BadInput{
                Cli::tr("--bind must be an IP address, not “%1”").arg(call.text("bind"))};
    }
    if (call.has("port"))
        network.port = call.number("port", 0, 65535);
    return network;
}

} // namespace

void host(Invocation &call)
{
    call.expect({"bind", "port", "level", "code"});
    const Network network = networkOf(call);
    const int level =
        call.number("level", engine::minLevel, engine::maxLevel, engine::defaultLevel);

    play::HostTable table(lan::HostedTable::create("Trivium", call.text("code", QString()),
                                                   {.colour = gobang::Colour::White}));
    if (const auto error = table.server().listen(network))
        throw BadInput{error->message()};
    const play::ComputerPlayer computer(table, lan::hostSeat, level);

    QTimer seatTimer;
    seatTimer.setSingleShot(true);
    QObject::connect(&seatTimer, &QTimer::timeout, &table,
                     [&] { table.server().drive(&lan::HostSession::freeSeat); });
    QObject::connect(&table, &play::Table::changed, &seatTimer, [&] {
        if (table.tableState().guest != lan::Presence::Away)
            seatTimer.stop();
        else if (!seatTimer.isActive())
            seatTimer.start(seatHeldFor);
    });

    // Programs read this line, so it is never translated.
    const lan::Endpoint endpoint{table.server().address().toString(), table.server().port()};
    printLine("listening on " + endpoint.toFullText().toStdString());
    flushOutput();
    QCoreApplication::exec();
}

} // namespace cli
