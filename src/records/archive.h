#pragma once

#include "records/record.h"

#include <QDir>
#include <QJsonObject>
#include <QLockFile>

#include <memory>

namespace records {

/// The folder in which every game is kept as an SGF file of its own.
class Archive
{
public:
    explicit Archive(QString folder = defaultFolder()) : m_folder(std::move(folder)) {}

    static QString defaultFolder();

    QDir folder() const { return m_folder; }
    /// Newest first, games in progress included.
    QFileInfoList games() const;

private:
    QString m_folder;
};

/// Keeps one game in progress in the archive, so that it survives a crash.
///
/// Its file is named `<time>-<random>.<kind>.sgf` and locked, so another window leaves it alone.
/// What SGF cannot say goes into the same file as JSON, so the two are always saved together.
class Autosave
{
public:
    struct Saved
    {
        Record record;
        QJsonObject context;
    };

    Autosave(Archive archive, QString kind);

    /// Takes over the newest game of this kind that no other window has.
    std::optional<Saved> resume();

    /// Returns the system's message if it fails.
    std::optional<QString> store(Record record, QJsonObject context);

    /// Leaves the game in the archive for good, unless it is empty. The next store() starts
    /// another file.
    void retire();

    /// Takes the context out of a record that was read from an autosave, and returns it.
    static QJsonObject takeContext(Record &record);

private:
    bool claim(const QString &path);

    Archive m_archive;
    QString m_kind;
    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace records
