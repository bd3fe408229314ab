// Hosts a table for browsers on loopback, and prints its address. It agrees to every offer, and
// plays up column A. Its one argument is a folder for its settings and games.

#include "gobang/play/lobby_model.h"
#include "gobang/play/network_game.h"
#include "helpers/loopback.h"
#include "helpers/settings.h"

#include <QCoreApplication>
#include <QTextStream>

namespace {

void oblige(play::NetworkGame &host)
{
    if (const auto offer = host.offerToAnswer()) {
        host.agree(offer->id);
    } else if (host.mayPlace()) {
        gobang::Point point{0, 0};
        while (!host.state().game.board().isFree(point))
            ++point.row;
        host.play(point);
    }
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QDir folder(QCoreApplication::arguments().at(1));
    helpers::keepSettingsIn(folder.filePath("settings"));

    play::NetworkGame host(records::Archive(folder.filePath("games")), helpers::loopbackNetwork());
    play::LobbyModel(host.connection()).host();
    if (!host.connection().asHost() || host.connection().setServesBrowsers(true))
        return EXIT_FAILURE;
    QObject::connect(
        &host, &play::NetworkGame::changed, &host, [&host] { oblige(host); }, Qt::QueuedConnection);

    QTextStream(stdout) << host.connection().asHost()->webAddresses().first() << Qt::endl;
    return QCoreApplication::exec();
}
