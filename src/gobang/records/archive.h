#pragma once

#include "gobang/records/record.h"

#include <QDir>
#include <QJsonObject>

namespace records {

/// The folder in which every game is kept as an SGF file of its own.
///
/// A game in progress is named `<id>.<kind>.sgf`. When it is over it becomes `<id>.sgf`, and a
/// study `<id>~<fingerprint>.sgf`, with the fingerprint of each game that it is a version of.
class Archive
{
public:
    explicit Archive(QString folder = defaultFolder()) : m_folder(std::move(folder)) {}

    static QString defaultFolder();

    QDir folder() const { return m_folder; }
    /// Newest first, games in progress included.
    QFileInfoList games() const;
    QFileInfoList gamesInProgress(const QString &kind) const;
    /// The newest study of the game with that fingerprint. Empty if there is none.
    QString studyOf(const QString &fingerprint) const;
    /// Those in the name of a study of this archive. Any other file has none.
    QStringList fingerprintsOf(const QString &path) const;

    static QString newId();
    static QString idOf(const QString &path);
    QString pathInProgress(const QString &id, const QString &kind) const;
    QString pathForKeeping(const QString &id, const QStringList &fingerprints) const;

private:
    QString m_folder;
};

/// What SGF cannot say about a game in progress travels in its root, as JSON.
void putContext(Record &record, const QJsonObject &context);
QJsonObject takeContext(Record &record);

/// Marks, in a context, a game that is only an untouched copy of one that is stored elsewhere.
inline constexpr auto copyKey = "isCopy";

} // namespace records
