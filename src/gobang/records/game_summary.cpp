#include "gobang/records/game_summary.h"

#include "gobang/records/files.h"

using namespace gobang;

namespace records {
namespace {

/// SGF's DT may list several days, of which the first counts.
QDateTime recordedDate(const GameTree &tree)
{
    const std::vector<Property> &properties = tree.notes(GameTree::Node::Root).properties;
    const auto date = std::ranges::find(properties, "DT", &Property::name);
    if (date == properties.end() || date->values.empty())
        return {};
    const QString day = QString::fromStdString(date->values.front()).trimmed().left(10);
    return QDate::fromString(day, Qt::ISODate).startOfDay();
}

} // namespace

GameSummary GameSummary::of(const Record &record)
{
    const GameTree &tree = record.tree;
    const Game game = tree.replay(tree.endOfLine()).game;
    return {.position = game.board(),
            .winningRow = game.winningRow(),
            .rule = tree.rule(),
            .blackName = record.blackName,
            .whiteName = record.whiteName,
            .outcome = game.outcome() ? game.outcome() : record.recordedOutcome(),
            .moveCount = static_cast<int>(tree.mainLine().size()),
            .date = recordedDate(tree)};
}

GameSummary GameSummary::of(const Archive &archive, const Archive::Entry &entry)
{
    const QString name = archive.presentName(entry.name);
    const ReadResult result = readFile(archive.folder().filePath(name));
    const auto *games = std::get_if<std::vector<Record>>(&result);
    GameSummary summary =
        games ? of(games->front()) : GameSummary{.damage = std::get<ReadError>(result)};
    summary.date = QDateTime::fromMSecsSinceEpoch(
        std::chrono::duration_cast<std::chrono::milliseconds>(entry.modified).count());
    summary.fileName = name;
    summary.isStudy = Archive::isStudy(name);
    return summary;
}

} // namespace records
