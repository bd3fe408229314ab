#include "cli/commands.h"
#include "gobang/engine/levels.h"
#include "gobang/play/computer_player.h"
#include "gobang/play/host_table.h"

#include <QCoreApplication>

namespace cli {
namespace {

/// A disconnected guest's seat is freed after this long, because no user is there to decide.
constexpr std::chrono::minutes seatHeldFor(10);

} // namespace

void host(Invocation &call)
{
    call.expect({"bind", "port", "level", "code"});
    const lan::Network network = call.network();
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

    printListening({table.server().address().toString(), table.server().port()});
    QCoreApplication::exec();
}

} // namespace cli
