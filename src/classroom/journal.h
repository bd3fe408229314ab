#pragma once

#include "classroom/classroom.h"
#include "support/file_writing.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QLockFile>

#include <variant>

namespace classroom {

/// The file of a class: a header, and then an entry on each line. It only grows, and only one
/// Trivium at a time may have it.
class Journal
{
    Q_DECLARE_TR_FUNCTIONS(classroom::Journal)

public:
    static constexpr int version = 1;

    /// What a list of classes shows of one.
    struct Summary
    {
        QString folder;
        QDateTime created{};
        QStringList names{};
        int activities = 0;
    };

    /// Replays the folder's journal into `classroom`, or starts one. A torn last line was never
    /// confirmed, and is cut off. After any other fault it changes nothing, and says why.
    static std::variant<Journal, QString> open(const QString &folder, Classroom &classroom);
    static QString pathIn(const QString &folder);
    static QByteArray lineOf(const Entry &entry);
    /// Lists the classes in the folder's subfolders, the newest first. It reads them all.
    static std::vector<Summary> listIn(const QString &folder, const std::stop_token &stop = {});
    /// Deletes the class for good, unless it is open.
    static support::WriteError remove(const QString &folder);

    /// Returns when the lines are on the disk. Any one thread may call it.
    [[nodiscard]] support::WriteError append(const QByteArray &lines);

private:
    support::WriteError replay(Classroom &classroom);

    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
    bool m_endsInMidLine = false;
};

} // namespace classroom
