#pragma once

#include "gobang/records/record.h"

#include <QDir>
#include <QJsonObject>

#include <stop_token>

namespace records {

/// The folder in which every game is kept as an SGF file of its own.
///
/// A game in progress is named `<id>.<kind>.sgf`, and `<id>.sgf` once it is over. A study is named
/// `<id>~<fingerprint>.sgf`, with the fingerprint of each game that it is a version of.
class Archive
{
public:
    struct Entry
    {
        QString name;
        /// This is when the file was last written, since the Unix epoch. Comparing QDateTimes in
        /// local time would take far longer than listing the folder.
        std::chrono::nanoseconds modified{};
    };

    explicit Archive(QString folder = defaultFolder()) : m_folder(std::move(folder)) {}

    static QString defaultFolder();

    QDir folder() const { return m_folder; }
    /// Lists the games newest first, including those in progress. It asks for the date of every
    /// file, so it belongs in a background job.
    std::vector<Entry> entries(const std::stop_token &stop = {}) const;
    /// This and studyOf() read the folder's names, and touch only the files that match.
    QFileInfoList gamesInProgress(const QString &kind) const;
    /// Returns the path of the newest study of the game with that fingerprint, or an empty string.
    QString studyOf(const QString &fingerprint) const;
    /// Returns the fingerprints in the file name of one of this archive's studies. Any other file
    /// has none.
    QStringList fingerprintsOf(const QString &path) const;
    /// Returns the name that a game in progress has now, since it is renamed when it is over. Any
    /// other name is returned as it is.
    QString presentName(const QString &name) const;

    static bool isInProgress(const QString &name);
    static bool isStudy(const QString &name);
    static QString newId();
    static QString idOf(const QString &path);
    /// Returns the day on which the game in that file began.
    static QDate dayOf(const QString &path);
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
