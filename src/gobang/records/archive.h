#pragma once

#include "gobang/records/record.h"

#include <QDir>
#include <QJsonObject>

namespace records {

/// The folder in which every game is kept as an SGF file of its own.
///
/// A game in progress is named `<id>.<kind>.sgf`, and `<id>.sgf` once it is over. A study is named
/// `<id>~<fingerprint>.sgf`, with the fingerprint of each game that it is a version of.
class Archive
{
public:
    explicit Archive(QString folder = defaultFolder()) : m_folder(std::move(folder)) {}

    static QString defaultFolder();

    QDir folder() const { return m_folder; }
    /// Lists the games newest first, including those in progress.
    QFileInfoList games() const;
    QFileInfoList gamesInProgress(const QString &kind) const;
    /// Returns the path of the newest study of the game with that fingerprint, or an empty string.
    QString studyOf(const QString &fingerprint) const;
    /// Returns the fingerprints in the file name of one of this archive's studies. Any other file
    /// has none.
    QStringList fingerprintsOf(const QString &path) const;

    static QString newId();
    static QString idOf(const QString &path);
    QString pathInProgress(const QString &id, const QString &kind) const;
    QString pathForKeeping(const QString &id, const QStringList &fingerprints) const;

private:
    QString m_folder;
};

/// The context is whatever SGF cannot express about a game in progress. It is stored in the root
/// node as JSON.
void putContext(Record &record, const QJsonObject &context);
QJsonObject takeContext(Record &record);

/// In a context, this key marks an unchanged copy of a game that is stored elsewhere.
inline constexpr auto copyKey = "isCopy";

} // namespace records
