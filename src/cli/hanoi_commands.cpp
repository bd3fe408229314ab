#include "cli/commands.h"
#include "hanoi/shortest_path.h"
#include "hanoi/solution.h"

#include <QJsonDocument>

using hanoi::Position;

namespace cli {
namespace {

QJsonObject toJson(hanoi::Move move)
{
    return {{"disc", move.disc},
            {"from", QString(letterOf(move.from))},
            {"to", QString(letterOf(move.to))}};
}

Position positionOf(const Invocation &call, const QString &option)
{
    if (const auto position = Position::parse(call.text(option).toStdString()))
        return *position;
    throw BadInput{Cli::tr("--%1 must give A, B or C for each of 1 to %2 discs, not “%3”")
                       .arg(option, QString::number(hanoi::maxDiscs), call.text(option))};
}

} // namespace

void hanoiMoves(Invocation &call)
{
    call.expect({"discs", "from", "to", "pegs", "rule"});
    const auto rule = static_cast<hanoi::Rule>(
        call.choice("rule", {hanoi::ruleWords.begin(), hanoi::ruleWords.end()}, 0));
    const int discs = call.number("discs", 1, hanoi::maxDiscsUnder(rule));
    const int pegs = call.number("pegs", 3, 4, 3);
    if (pegs == 4 && rule != hanoi::Rule::Classic)
        throw BadInput{Cli::tr("--rule %1 is for three pegs").arg(call.text("rule"))};
    const QStringList names = QStringList{"A", "B", "C", "D"}.first(pegs);
    const auto from = static_cast<hanoi::Peg>(call.choice("from", names, 0));
    const auto to = static_cast<hanoi::Peg>(call.choice("to", names, pegs - 1));
    if (from == to)
        throw BadInput{Cli::tr("--from and --to are the same peg, %1").arg(letterOf(to))};

    const hanoi::Solution solution(discs, pegs, from, to, rule);
    for (hanoi::MoveCount done = 0; done < solution.length(); ++done) {
        const hanoi::Move move = solution.moveAt(done + 1);
        if (!printLine(
                call.wantsJson()
                    ? QJsonDocument(toJson(move)).toJson(QJsonDocument::Compact).toStdString()
                    : toText(move)))
            return;
    }
}

void hanoiAt(Invocation &call)
{
    call.expect({"discs", "move"});
    const hanoi::Solution solution(call.number("discs", 1, hanoi::maxDiscs), 3, hanoi::Peg::A,
                                   hanoi::Peg::C);
    const hanoi::MoveCount number = call.count("move", 1, solution.length());
    const hanoi::Move move = solution.moveAt(number);
    const QString state = QString::fromStdString(solution.positionAfter(number).toText());
    QJsonObject json = toJson(move);
    json["state"] = state;
    call.answer(json, {QString::fromStdString(toText(move)), state});
}

void hanoiPath(Invocation &call)
{
    call.expect({"start", "goal"});
    const Position start = positionOf(call, "start");
    const Position goal = positionOf(call, "goal");
    if (start.discCount() != goal.discCount())
        throw BadInput{Cli::tr("--start has %1 discs, but --goal has %2")
                           .arg(start.discCount())
                           .arg(goal.discCount())};

    const hanoi::Path path = shortestPath(start, goal);
    QStringList lines{Cli::tr("length: %1").arg(path.length)};
    if (path.first)
        lines << Cli::tr("first move: %1").arg(QString::fromStdString(toText(path.first->move())));
    call.answer({{"length", QString::number(path.length)},
                 {"first", path.first ? QJsonValue(toJson(path.first->move())) : QJsonValue()}},
                lines);
}

} // namespace cli
