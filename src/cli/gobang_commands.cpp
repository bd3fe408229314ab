#include "cli/commands.h"
#include "cli/points.h"
#include "gobang/engine/solver.h"
#include "gobang/records/saving.h"
#include "gobang/rules/named_opening.h"
#include "gobang/rules/names.h"
#include "gobang/rules/threats.h"

#include <QFileInfo>
#include <QJsonArray>

using namespace gobang;
using records::Record;

namespace cli {
namespace {

constexpr Names<Foul> foulNames([](Foul foul) {
    switch (foul) {
    case Foul::Overline: return "overline";
    case Foul::DoubleFour: return "double-four";
    case Foul::DoubleThree: return "double-three";
    }
    return "";
});

constexpr Names<engine::Solution::Result> resultNames([](engine::Solution::Result result) {
    switch (result) {
    case engine::Solution::Result::Win: return "win";
    case engine::Solution::Result::NoWin: return "no-win";
    case engine::Solution::Result::Unknown: return "unknown";
    }
    return "";
});

constexpr Names<engine::Solution::Exhausted> exhaustedNames([](engine::Solution::Exhausted kind) {
    switch (kind) {
    case engine::Solution::Exhausted::Fours: return "fours";
    case engine::Solution::Exhausted::Threes: return "threes";
    case engine::Solution::Exhausted::Threats: return "threats";
    }
    return "";
});

std::vector<Record> gamesIn(const Invocation &call)
{
    const QString path = call.operand(0);
    records::ReadResult result = records::readFile(path, call.text("encoding", QString()).toUtf8());
    if (const auto *error = std::get_if<records::ReadError>(&result))
        throw BadInput{Cli::tr("cannot read %1: %2").arg(path, error->message())};
    return std::get<std::vector<Record>>(std::move(result));
}

/// Adds what the file left open to the answer. The wrong encoding can lose a move, so it gets a
/// note too.
QJsonObject withAssumptions(QJsonObject answer, const Record &record)
{
    if (!record.namesRule)
        answer["ruleAssumed"] = true;
    if (const QString encoding = record.assumedEncoding; !encoding.isEmpty()) {
        answer["encodingAssumed"] = encoding;
        printNote(Cli::tr("The text was read as %1. If names or moves are wrong, choose another "
                          "with --encoding.")
                      .arg(encoding));
    }
    return answer;
}

} // namespace

void gobangInfo(Invocation &call)
{
    call.expect({"encoding"}, {"FILE"});
    const std::vector<Record> games = gamesIn(call);
    const Record &record = games.front();
    QStringList moves;
    for (const Turn &turn : record.tree.mainLine())
        moves << QString::fromStdString(toText(turn.move));
    QJsonValue winner;
    if (const auto outcome = record.outcome())
        winner = outcome->winner ? colourNames.of(*outcome->winner) : "draw";
    const QString rule = ruleNames.of(record.tree.rule());

    QStringList lines{Cli::tr("size: %1").arg(record.tree.size()), Cli::tr("rule: %1").arg(rule),
                      Cli::tr("moves: %1").arg(moves.join(' ')),
                      Cli::tr("winner: %1").arg(winner.toString("-"))};
    QJsonValue opening;
    if (const auto named = openingOf(record.tree.replay(record.tree.endOfLine()).game)) {
        opening = named->code().c_str();
        lines << Cli::tr("opening: %1").arg(opening.toString());
    }
    if (!record.namesRule)
        lines << Cli::tr("the file names no rule, so %1 is assumed").arg(rule);
    call.answer(withAssumptions({{"size", record.tree.size()},
                                 {"rule", rule},
                                 {"moves", QJsonArray::fromStringList(moves)},
                                 {"winner", winner},
                                 {"opening", opening},
                                 {"games", static_cast<int>(games.size())}},
                                record),
                lines);
}

void gobangConvert(Invocation &call)
{
    call.expect({"encoding"}, {"IN", "OUT"});
    const QString path = call.operand(1);
    const auto format = records::writableFormatOf(path);
    if (!format)
        throw BadInput{
            Cli::tr("cannot write %1: its name must end in .sgf, .psq or .txt").arg(path)};

    std::vector<Record> games = gamesIn(call);
    QStringList leftOut;
    if (const records::Losses losses(games.front(), *format); losses.any())
        leftOut << losses.text();
    if (format != records::Format::Sgf && games.size() > 1) {
        if (QFileInfo(call.operand(0)) == QFileInfo(path))
            throw BadInput{
                Cli::tr("cannot write %1: it would lose all its games but the first").arg(path)};
        leftOut << Cli::tr("all games but the first");
        games.resize(1);
    }
    if (const auto error = records::saveGames(path, games, *format))
        throw BadInput{Cli::tr("cannot write %1: %2").arg(path, *error)};

    QStringList lines{Cli::tr("wrote %1").arg(path)};
    if (!leftOut.isEmpty())
        lines << Cli::tr("left out: %1").arg(leftOut.join("; "));
    call.answer(
        withAssumptions({{"written", path}, {"complete", leftOut.isEmpty()}}, games.front()),
        lines);
}

void gobangFouls(Invocation &call)
{
    call.expect({"black", "white"});
    const Board board = boardOf(call);

    QJsonArray fouls;
    QStringList lines;
    board.forEachPoint([&](Point point) {
        if (const auto foul = board.isFree(point) ? foulAt(board, point) : std::nullopt) {
            const QString name = QString::fromStdString(toText(point));
            fouls.append(QJsonObject{{"point", name}, {"kind", foulNames.of(*foul)}});
            lines << name + ' ' + foulNames.of(*foul);
        }
    });
    call.answer({{"fouls", fouls}},
                lines.isEmpty() ? QStringList(Cli::tr("no forbidden points")) : lines);
}

void gobangSolve(Invocation &call)
{
    call.expect({"rule", "black", "white", "to-move", "time-ms"}, {}, {"fours-only"});
    const Start position{
        boardOf(call), ruleOf(call),
        static_cast<Colour>(call.choice("to-move", colourNames.all<QStringList>()))};
    position.board.forEachPoint([&](Point point) {
        if (const auto stone = position.board.at(point);
            stone && winningRow(position.board, point, *stone, position.rule))
            throw BadInput{
                Cli::tr("there is already a five through %1").arg(toText(point).c_str())};
    });
    const engine::Solution solution =
        engine::solve({position, call.has("fours-only"),
                       std::chrono::milliseconds(call.number("time-ms", 0, INT32_MAX, 10'000))});

    const QStringList line = namesOf(solution.line);
    const std::array words{Cli::tr("win: %1").arg(line.join(' ')),
                           Cli::tr("no-win: the search was exhausted"),
                           Cli::tr("unknown: the search ran out of time or memory")};
    QJsonObject answer{{"result", resultNames.of(solution.result)},
                       {"line", QJsonArray::fromStringList(line)},
                       {"nodes", QString::number(solution.nodes)}};
    if (solution.result == engine::Solution::Result::NoWin)
        answer["exhausted"] = exhaustedNames.of(solution.exhausted);
    call.answer(answer, {words[static_cast<int>(solution.result)]});
}

} // namespace cli
