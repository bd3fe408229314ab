#include "cli/commands.h"

#include "judge/words.h"

namespace cli {
namespace {

struct Command
{
    const char *name;
    const char *synopsis;
    void (*run)(Invocation &);
};

constexpr std::array<Command, 19> commands{{
    {"hanoi moves", "--discs N [--from A] [--to C] [--pegs 3|4] [--rule classic|adjacent|cyclic]",
     hanoiMoves},
    {"hanoi at", "--discs N --move K", hanoiAt},
    {"hanoi path", "--start AAB --goal BBA", hanoiPath},
    {"hanoi check", "FILE --discs N [--to C]", hanoiCheck},
    {"judge", "SOURCE --task 495|6174|hanoi [--python PATH] [--compiler PATH]", judgeProgram},
    {"kaprekar trace", "NUMBER [--base B] [--digits N]", kaprekarTrace},
    {"kaprekar census", "--digits N [--base B] [--population all|distinct]", kaprekarCensus},
    {"gobang info", "FILE [--encoding NAME]", gobangInfo},
    {"gobang convert", "IN OUT [--encoding NAME]", gobangConvert},
    {"gobang fouls", R"(--black "h8 ..." --white "...")", gobangFouls},
    {"gobang solve",
     R"(--rule R --black "h8 ..." --white "..." --to-move black|white [--fours-only] [--time-ms N])",
     gobangSolve},
    {"gobang hint", R"(--rule R --moves "h8 ...")", gobangHint},
    {"gobang puzzles", "", gobangPuzzles},
    {"gobang match",
     "FIRST SECOND [--rule R] [--size N] [--games N] [--openings FILE] [--seed N]\n"
     "      [--time-ms N] [--second-time-ms N] [--game-ms N] [--grace-ms N] [--concurrency N]\n"
     "      [--first-info KEY=VALUE,...] [--second-info KEY=VALUE,...] [--sprt 0,30] [--sgf FILE]",
     gobangMatch},
    {"lesson list", "[--lang en|zh_CN]", lessonList},
    {"lesson export", "ID OUT [--lang en|zh_CN]", lessonExport},
    {"lesson check", "FILE", lessonCheck},
    {"host", "[--bind ADDRESS] [--port N] [--level L] [--code CODE]", host},
    {"class", "--folder DIR [--bind ADDRESS] [--port N] [--code CODE]", runClass},
}};

void printHelp()
{
    printLine(Cli::tr("Commands, each of which also takes --json:").toStdString());
    for (const Command &command : commands)
        printLine(std::string("  trivium-cli ") + command.name + ' ' + command.synopsis);
    printLine(("judge: " + judge::Words::noSandbox()).toStdString());
}

void dispatch(QStringList arguments)
{
    const bool wantsJson = arguments.removeAll("--json") > 0;
    if (arguments.contains("--help") || arguments.contains("-h"))
        return printHelp();
    if (arguments.contains("--version")) {
        printLine("trivium-cli " TRIVIUM_VERSION);
        return;
    }
    for (const Command &command : commands) {
        if (const QStringList words = QString(command.name).split(' ');
            arguments.mid(0, words.size()) == words) {
            Invocation call(arguments.mid(words.size()), wantsJson);
            return command.run(call);
        }
    }
    throw BadInput{arguments.isEmpty() ? Cli::tr("no command given; --help lists them")
                                       : Cli::tr("unknown command “%1”; --help lists the commands")
                                             .arg(arguments.mid(0, 2).join(' '))};
}

} // namespace

int run(QStringList arguments)
{
    try {
        dispatch(std::move(arguments));
        flushOutput();
        return 0;
    } catch (const BadInput &bad) {
        printNote(bad.message);
        return 2;
    }
}

} // namespace cli
