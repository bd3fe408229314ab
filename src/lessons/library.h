#pragma once

#include "lessons/lesson_file.h"
#include "support/file_writing.h"

#include <QDateTime>
#include <QDir>

namespace lessons {

/// The built-in lessons, and the teacher's own, which are a folder of files. A lesson's id is that
/// of a built-in one, or its file's name.
class Library
{
public:
    struct Entry
    {
        QString id;
        /// It is invalid for a built-in lesson.
        QDateTime modified;
        ReadResult content;

        bool isBuiltIn() const { return !modified.isValid(); }
    };

    explicit Library(QString folder = defaultFolder()) : m_folder(std::move(folder)) {}

    static QString defaultFolder();
    static QString newId();

    /// The teacher's lessons come first, newest first. A file that has not changed since it was
    /// among `known` is not read again.
    QList<Entry> entries(const QList<Entry> &known = {}) const;
    ReadResult load(const QString &id) const;

    /// Refuses a lesson that would not open again.
    [[nodiscard]] support::WriteError save(const QString &id, const Lesson &lesson) const;
    /// Returns the id of a lesson with the same content, if there is one.
    std::optional<QString> find(const Lesson &lesson) const;

    /// Returns the id of another of the teacher's lessons with that title, if there is one.
    std::optional<QString> namesakeOf(const QString &id, const QString &title) const;

    /// A deleted lesson only moves to a folder of its own. These return whether they succeeded.
    bool remove(const QString &id) const;
    bool restore(const QString &id) const;

private:
    QString m_folder;
};

} // namespace lessons
