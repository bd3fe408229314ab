#include "classroom/teacher.h"
#include "cli/commands.h"

#include <QJsonDocument>

#include <future>
#include <iostream>

namespace cli {
namespace {

/// Runs on a thread of its own, because Windows cannot wait for standard input in an event loop.
/// Each command is answered before the next is read.
void readTeacher(classroom::Host &host, const support::BackgroundJob::Task &task)
{
    for (std::string line; std::getline(std::cin, line);) {
        const QByteArray text = QByteArray::fromStdString(line).trimmed();
        if (text.isEmpty())
            continue;
        const QJsonObject command = QJsonDocument::fromJson(text).object();
        const bool quits = command["do"] == "quit";
        const auto answer = std::make_shared<std::promise<QJsonObject>>();
        std::future<QJsonObject> answered = answer->get_future();
        task.post([&host, command, quits, answer] {
            if (quits)
                return answer->set_value({{"ok", true}});
            classroom::obey(host, command,
                            [answer](const QJsonObject &json) { answer->set_value(json); });
        });
        printLine(QJsonDocument(answered.get()).toJson(QJsonDocument::Compact).toStdString());
        flushOutput();
        if (quits)
            return task.post(&QCoreApplication::quit);
    }
}

} // namespace

void runClass(Invocation &call)
{
    call.expect({"folder", "bind", "port", "code"});
    call.text("folder");
    const lan::Network network = call.network();
    const auto opened = classroom::Host::open(call.path("folder"));
    if (const auto *error = std::get_if<QString>(&opened))
        throw BadInput{Cli::tr("The class cannot be opened: %1.").arg(*error)};
    classroom::Host &host = *std::get<0>(opened);
    if (const auto error = host.listen(network, call.text("code", QString())))
        throw BadInput{error->message()};

    QObject::connect(&host, &classroom::Host::writeErrorChanged, [&host] {
        if (host.writeError())
            printNote(Cli::tr("The class cannot be saved: %1.").arg(*host.writeError()));
    });
    printListening(host.server().endpoint());

    support::BackgroundJob reader(host);
    reader.start(std::bind_front(readTeacher, std::ref(host)));
    QCoreApplication::exec();
}

} // namespace cli
