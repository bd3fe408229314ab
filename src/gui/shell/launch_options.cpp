#include "gui/shell/launch_options.h"

#include <QCommandLineParser>

namespace gui {

const QStringList &tabNames()
{
    static const QStringList names{"hanoi", "kaprekar", "gobang"};
    return names;
}

std::variant<LaunchOptions, LaunchOptions::Exit> LaunchOptions::parse(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        tr("The Tower of Hanoi, Kaprekar’s digit black hole, and Gobang."));
    parser.addPositionalArgument("FILE", tr("A game or a lesson to open."), "[FILE]");
    parser.addOptions({
        {{"h", "help"}, tr("Show this help.")},
        {"version", tr("Show the version.")},
        {"tab", tr("The tab to show."), tabNames().join('|')},
        {"lang", tr("The language, for this run."), "en|zh_CN"},
        {"present", tr("Present: fill the screen with the stage.")},
        {"screen", tr("Present on this display, counted from 1."), "N"},
        {"class", tr("Open a class that pupils join from their browsers.")},
        {"host", tr("Host a Gobang table.")},
        {"join", tr("Join the table at this address."), "ADDRESS[:PORT]"},
        {"bind", tr("Use only the adapter with this address."), "ADDRESS"},
        {"port", tr("The port for the class, to host on, or to join."), "N"},
    });
    const auto fail = [](const QString &cause) {
        return Exit{"trivium: " + cause.simplified(), 2};
    };
    const auto badValue = [&](const QString &option) {
        return fail(
            tr("“%1” is not a value for --%2; see --help").arg(parser.value(option), option));
    };
    if (!parser.parse(arguments))
        return fail(parser.errorText());
    if (parser.isSet("help"))
        return Exit{parser.helpText().trimmed()};
    if (parser.isSet("version"))
        return Exit{"trivium " TRIVIUM_VERSION};
    if (parser.positionalArguments().size() > 1)
        return fail(tr("only one file can be opened"));
    if (parser.isSet("host") && parser.isSet("join"))
        return fail(tr("--host and --join exclude each other"));

    LaunchOptions options;
    options.file = parser.positionalArguments().value(0);
    options.presents = parser.isSet("present") || parser.isSet("screen");
    options.opensClass = parser.isSet("class");
    options.hosts = parser.isSet("host");
    if (const qsizetype index = tabNames().indexOf(parser.value("tab")); index >= 0)
        options.tab = static_cast<TabId>(index);
    else if (parser.isSet("tab"))
        return badValue("tab");
    options.language = support::languageForCode(parser.value("lang"));
    if (parser.isSet("lang") && !options.language)
        return badValue("lang");
    if (parser.isSet("bind") && options.network.bind.emplace(parser.value("bind")).isNull())
        return badValue("bind");
    if (parser.isSet("screen") && options.screen.emplace(parser.value("screen").toInt()) < 1)
        return badValue("screen");
    if (parser.isSet("port")) {
        bool isPort = false;
        options.network.port = parser.value("port").toUShort(&isPort);
        if (!isPort)
            return badValue("port");
    }
    if (parser.isSet("join")) {
        const auto endpoint = lan::parseEndpoint(parser.value("join"),
                                                 options.network.port.value_or(lan::defaultPort));
        if (!endpoint)
            return badValue("join");
        options.join = endpoint->toText();
    }
    return options;
}

} // namespace gui
