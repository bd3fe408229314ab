#pragma once

#include "gobang/records/archive.h"
#include "gobang/records/files.h"
#include "helpers/games.h"
#include "helpers/settings.h"

#include <QTemporaryDir>
#include <QTest>

namespace helpers {

inline records::Record recordOf(const QString &moves)
{
    return records::Record::of(gameOf(moves), {}, {});
}

inline std::vector<records::Record> gamesAt(const QString &path)
{
    return std::get<std::vector<records::Record>>(records::readFile(path));
}

/// The moves of the main line, and then the result if there is one.
inline QString summaryOf(const records::Record &record)
{
    const gobang::GameTree &tree = record.tree;
    return (movesOf(tree.replay(tree.endOfLine()).game) + ' ' + record.result).trimmed();
}

inline QStringList summariesAt(const QString &path)
{
    QStringList games;
    std::ranges::transform(gamesAt(path), std::back_inserter(games), summaryOf);
    return games;
}

inline QFileInfo newestGame(const records::Archive &archive)
{
    return QFileInfo(archive.folder().filePath(archive.entries().at(0).name));
}

/// The rows of Your games, in alphabetical order.
inline QStringList archivedGames(const records::Archive &archive)
{
    QStringList games;
    for (const records::Archive::Entry &entry : archive.entries())
        games << summariesAt(archive.folder().filePath(entry.name));
    games.sort();
    return games;
}

/// Gives each test function a folder of its own.
class ArchiveTest : public QObject
{
protected:
    void startAfresh() { keepSettingsIn(m_folder.emplace().filePath("settings")); }
    QString path(const QString &name) const { return m_folder->filePath(name); }
    records::Archive archive(const QString &name = "games") const
    {
        return records::Archive(path(name));
    }

    void copySample(const QString &name, const QString &folder = "games") const
    {
        archive(folder).folder().mkpath(".");
        QVERIFY(QFile::copy(TRIVIUM_SAMPLES "/" + name, path(folder + '/' + name)));
    }

private:
    std::optional<QTemporaryDir> m_folder;
};

} // namespace helpers
