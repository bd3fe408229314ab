#include "cli/commands.h"
#include "cli/match_log.h"
#include "cli/points.h"
#include "gobang/engine/openings.h"
#include "gobang/gomocup/referee.h"
#include "support/encoding.h"

#include <QDir>
#include <QEventLoop>
#include <QJsonArray>
#include <QRegularExpression>
#include <QStandardPaths>

using namespace gobang;
using namespace gomocup;
using namespace std::chrono;

namespace cli {
namespace {

constexpr int dayInMs = 86'400'000;

Contestant contestantOf(const Invocation &call, int index)
{
    const QString name = call.operand(index);
    const QFileInfo file(QFileInfo::exists(name) ? name : QStandardPaths::findExecutable(name));
    if (!file.isFile() || !file.isExecutable())
        throw BadInput{Cli::tr("“%1” is not a program").arg(name)};

    const int time = call.number("time-ms", 0, dayInMs, 100);
    Contestant contestant{
        {file.absoluteFilePath()},
        milliseconds(index == 0 ? time : call.number("second-time-ms", 0, dayInMs, time))};
    if (call.has("game-ms"))
        contestant.timePerGame = milliseconds(call.number("game-ms", 1, dayInMs));

    static const QRegularExpression pattern(R"(^\s*(\w+)=(\S+)\s*$)");
    const QString option = index == 0 ? "first-info" : "second-info";
    for (const QString &word : call.text(option, QString()).split(',', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = pattern.match(word);
        if (!match.hasMatch())
            throw BadInput{Cli::tr("--%1: “%2” is not KEY=VALUE").arg(option, word)};
        contestant.program.settings << (match.captured(1) + ' ' + match.captured(2)).toUtf8();
    }
    return contestant;
}

std::vector<Game> readOpenings(const QString &path, const Start &empty)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw BadInput{Cli::tr("cannot read %1: %2").arg(path, file.errorString())};
    const QStringList lines =
        support::decodeText(file.readAll()).normalized(QString::NormalizationForm_KC).split('\n');

    std::vector<Game> openings;
    for (int index = 0; index < lines.size(); ++index) {
        const QString source = path + ':' + QString::number(index + 1);
        Game game(empty);
        for (const Point point : parsePoints(lines[index], empty.board, source)) {
            if (!game.outcome())
                game.play(point);
        }
        if (game.outcome())
            throw BadInput{Cli::tr("%1: that game is already over").arg(source)};
        if (game.moveCount() > 0)
            openings.push_back(game);
    }
    if (openings.empty())
        throw BadInput{Cli::tr("%1 holds no openings").arg(path)};
    return openings;
}

/// Returns one opening for each pair of games.
std::vector<Game> openingsOf(const Invocation &call)
{
    const Start empty{Board(call.number("size", Board::minSize, Board::maxSize, Board::usualSize)),
                      ruleOf(call, Rule::Freestyle)};
    if (!isPlayable(empty.rule, empty.board.size()))
        throw BadInput{Cli::tr("Renju is played on a board of 15")};
    const std::vector<Game> given =
        call.has("openings") ? readOpenings(call.path("openings"), empty) : std::vector<Game>();
    const int usualGames = given.empty() ? 100 : 2 * static_cast<int>(given.size());
    const int pairs = (call.number("games", 1, 100'000, usualGames) + 1) / 2;

    std::vector<Game> openings;
    openings.reserve(pairs);
    engine::Engine judge({.hashBytes = 1 << 20});
    engine::Random random(call.number("seed", 0, INT32_MAX, 1));
    for (int pair = 0; pair < pairs; ++pair) {
        openings.push_back(given.empty() ? makeOpening(judge, empty, {}, random)
                                         : given[pair % given.size()]);
    }
    return openings;
}

std::optional<std::pair<double, double>> hypothesesOf(const Invocation &call)
{
    if (!call.has("sprt"))
        return std::nullopt;
    static const QRegularExpression pattern(R"(^(-?\d{1,3}),(-?\d{1,3})$)");
    const QRegularExpressionMatch match = pattern.match(call.text("sprt"));
    const std::pair leads(match.captured(1).toDouble(), match.captured(2).toDouble());
    if (leads.first >= leads.second)
        throw BadInput{Cli::tr("--sprt must be two rising leads in Elo, such as 0,30")};
    return leads;
}

void report(const Invocation &call, const Referee &referee, MatchLog &log)
{
    const Tally &tally = referee.tally();
    const QJsonArray engines{log.summaryOf(0), log.summaryOf(1)};
    QJsonObject json{{"wins", tally.wins()},
                     {"losses", tally.losses()},
                     {"draws", tally.draws()},
                     {"score", tally.score()},
                     {"interval", QJsonArray{tally.interval().first, tally.interval().second}},
                     {"elo", eloOf(tally.score())},
                     {"engines", engines}};
    QStringList lines{QString::fromStdString(tally.toText())};
    for (const auto each : engines) {
        const QJsonObject engine = each.toObject();
        const auto number = [&](const char *key, int decimals) {
            return QString::number(engine[key].toDouble(), 'f', decimals);
        };
        lines << Cli::tr("%1: moves %2, mean %3 ms, 99% within %4 ms, longest %5 ms, late %6, "
                         "forfeits %7")
                     .arg(engine["name"].toString(), number("moves", 0), number("meanMs", 1),
                          number("p99Ms", 1), number("longestMs", 1), number("late", 0),
                          number("forfeits", 0));
    }
    if (const auto ratio = referee.logLikelihoodRatio()) {
        const int verdict = (*ratio >= Tally::decisiveRatio) - (*ratio <= -Tally::decisiveRatio);
        json["llr"] = *ratio;
        json["sprt"] = std::array{"lower", "open", "higher"}[verdict + 1];
        lines << std::array{Cli::tr("sequential test: the lower lead fits (ratio %1)"),
                            Cli::tr("sequential test: still open (ratio %1)"),
                            Cli::tr(
                                "sequential test: the higher lead fits (ratio %1)")}[verdict + 1]
                     .arg(*ratio, 0, 'f', 2);
    }
    call.answer(json, lines);
}

} // namespace

void gobangMatch(Invocation &call)
{
    call.expect({"rule", "size", "games", "openings", "seed", "time-ms", "second-time-ms",
                 "game-ms", "grace-ms", "first-info", "second-info", "concurrency", "sprt", "sgf"},
                {"FIRST", "SECOND"});
    Referee::Terms terms{.contestants = {contestantOf(call, 0), contestantOf(call, 1)},
                         .grace = milliseconds(call.number("grace-ms", 0, dayInMs, 1000)),
                         .concurrency = call.number("concurrency", 1, 256, 1),
                         .hypotheses = hypothesesOf(call)};
    terms.openings = openingsOf(call);
    MatchLog log(call, terms.contestants);
    Referee referee(terms);

    QEventLoop loop;
    int shown = 0;
    QObject::connect(&referee, &Referee::finished, &loop, &QEventLoop::quit);
    QObject::connect(
        &referee, &Referee::gameFinished, &loop, [&](const RefereedGame::Result &result) {
            log.add(result);
            if (std::exchange(shown, referee.tally().games()) != referee.tally().games()) {
                printNote(QString("%1/%2 %3")
                              .arg(shown)
                              .arg(2 * terms.openings.size())
                              .arg(referee.tally().toText().c_str()));
            }
        });
    referee.start();
    loop.exec();
    report(call, referee, log);
}

} // namespace cli
