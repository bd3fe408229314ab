#pragma once

#include "gobang/records/files.h"
#include "support/file_writing.h"

#include <QStringList>

namespace records {

/// Hashes a game's content, so that the game can be recognised in any file.
QString fingerprintOf(const Record &record);

/// Returns an error if read() would refuse these bytes, so that no file is written that cannot be
/// opened.
support::WriteError checkReadable(const QByteArray &bytes);

/// Replaces the file with these games, or leaves it as it was.
[[nodiscard]] support::WriteError saveGames(const QString &path, const std::vector<Record> &games,
                                            Format format);

/// Saves games as SGF. They are appended to a file that holds several games, and replace any other
/// file.
[[nodiscard]] support::WriteError addGames(const QString &path, std::vector<Record> games);

/// Where the user last saved a game.
struct FileLink
{
    QString path;
    QString fingerprint; ///< This identifies the game as that file holds it.

    /// Whether the game is still there, so that saving it again overwrites nothing else.
    bool isIntact() const;
};

struct SavedGame
{
    FileLink link;
    int otherGames = 0;
};

/// Saves one game, or says why not. A file that holds several keeps the others: the game replaces
/// the one that has any of its `earlier` fingerprints, or else joins them.
std::variant<SavedGame, QString> saveGame(const QString &path, const Record &record, Format format,
                                          const QStringList &earlier);

/// An SGF file to which games are added one at a time, up to the limits of what can be opened.
class GrowingCollection
{
public:
    explicit GrowingCollection(QString path) : m_path(std::move(path)) {}

    const QString &path() const { return m_path; }
    /// Makes the file if it is missing, and counts what it holds.
    [[nodiscard]] support::WriteError open();
    [[nodiscard]] support::WriteError append(const Record &record);

private:
    void count(const Record &record);

    QString m_path;
    qint64 m_sizeLimit = maxOwnFileBytes;
    int m_games = 0;
    int m_nodes = 0;
};

} // namespace records
