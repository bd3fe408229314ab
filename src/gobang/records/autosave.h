#pragma once

#include "gobang/records/archive.h"
#include "gobang/records/saving.h"

#include <QLockFile>
#include <QTimer>

#include <memory>

namespace records {

/// Keeps one game in progress in the archive, so that it survives a crash. Its file is locked, so
/// another window leaves it alone. What cannot be written waits in memory, and is tried again
/// every second.
class Autosave : public QObject
{
    Q_OBJECT

public:
    struct Saved
    {
        QString path;
        Record record;
        QJsonObject context;
    };

    struct Unreadable
    {
        QString path;
        /// None if the game is there, but its context is damaged or from a later version.
        std::optional<ReadError> error;
    };

    /// Whether the owner can go on from what was saved. It is asked about every stored game, so
    /// it must change nothing.
    using Check = bool (*)(const Saved &);

    Autosave(Archive archive, QString kind);
    ~Autosave() override;

    const Archive &archive() const { return m_archive; }

    /// Takes over the newest game of this kind that passes the check and no other window has.
    std::optional<Saved> resume(Check check);
    /// Returns all such games, newest first, and takes none over.
    std::vector<Saved> resumable(Check check);
    /// Takes over one of them, unless another window has been quicker.
    bool take(const Saved &saved);
    /// Returns the files that could not be resumed. They are left as they are.
    const std::vector<Unreadable> &unreadable() const { return m_unreadable; }

    void store(Record record, const QJsonObject &context);
    /// Changes the game in progress without writing it, for retire() to follow.
    void amend(Record record);
    /// Stores a new context with the game as it was last stored.
    void storeContext(const QJsonObject &context);
    /// The game as it was last stored or taken over, if there is one.
    const Record *record() const { return m_current ? &m_current->record : nullptr; }
    QString path() const { return m_current ? m_current->path : QString(); }

    /// Leaves the game in the archive for good, unless it is empty, and returns where. After this
    /// and the next two, store() starts another file.
    QString retire(const QStringList &fingerprints = {});
    /// Leaves the game for any window to resume.
    void release();
    void discard();
    /// Lets the next store() take the place of a retired game.
    void reopen(const QString &path);
    /// Adds a game to the archive beside the one in progress, and returns where.
    QString keep(Record record);
    /// Removes such a game as soon as the one in progress has next been written.
    void supersede(const QString &path);

    /// The games that would be lost if the program ended now.
    std::vector<Record> unsavedGames() const;
    /// Returns why those games are not saved, if there are any.
    support::WriteError failure() const;
    /// Writes whatever is waiting.
    void flush();
    /// Says that the user has saved the unsaved games elsewhere, or only the one in progress.
    void markAllRescued();
    void markRescued();

    /// Where the user last saved the game in progress. It is kept with that game.
    std::optional<FileLink> link() const { return m_current ? m_current->link : std::nullopt; }
    void setLink(const FileLink &link);

signals:
    /// failure() or unreadable() may have changed.
    void statusChanged();

private:
    struct File
    {
        QString path;
        Record record{};
        std::optional<QJsonObject> context{}; ///< None once the game is retired.
        std::optional<FileLink> link{};
        QStringList outdated{}; ///< Earlier files of this game, which go when it is written.
        std::unique_ptr<QLockFile> lock{};
        QByteArray unwritten{};
        support::WriteError refusal{}; ///< Why those bytes must not be written.
        support::WriteError error{};
        bool isAtRisk = false;
    };

    std::optional<Saved> inspect(const QString &path, Check check);
    static void serialise(File &file);
    void write(File &file) const;
    void close(File file);
    std::vector<const File *> filesAtRisk() const;

    Archive m_archive;
    QString m_kind;
    std::optional<File> m_current;
    std::vector<File> m_closed; ///< Earlier games that are still to be written.
    std::vector<Unreadable> m_unreadable;
    QTimer m_retry;
};

} // namespace records
