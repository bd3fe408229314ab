#include "gobang/records/game_summary.h"

#include "gobang/records/files.h"

using namespace gobang;

namespace records {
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
            .moveCount = static_cast<int>(tree.mainLine().size())};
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
