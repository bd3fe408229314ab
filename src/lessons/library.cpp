#include "lessons/library.h"

#include "lessons/built_in.h"

#include <QStandardPaths>
#include <QUuid>

namespace lessons {
namespace {

constexpr auto deletedFolder = "deleted/";

} // namespace

QString Library::defaultFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/lessons";
}

QString Library::newId()
{
    return QUuid::createUuid().toString(QUuid::Id128).left(16) + '.' + fileSuffix;
}

QList<Library::Entry> Library::entries(const QList<Entry> &known) const
{
    QList<Entry> found;
    for (const QFileInfo &file :
         QDir(m_folder).entryInfoList({QString("*.") + fileSuffix}, QDir::Files, QDir::Time)) {
        const auto same = std::ranges::find(known, file.fileName(), &Entry::id);
        const bool isKnown = same != known.end() && same->modified == file.lastModified();
        found << (isKnown ? *same
                          : Entry{file.fileName(), file.lastModified(), load(file.fileName())});
    }
    for (const QString &id : builtInIds())
        found << Entry{id, {}, load(id)};
    return found;
}

ReadResult Library::load(const QString &id) const
{
    return readFile(builtInIds().contains(id) ? builtInPath(id) : QDir(m_folder).filePath(id));
}

support::WriteError Library::save(const QString &id, const Lesson &lesson) const
{
    const QByteArray bytes = write(lesson);
    if (const ReadResult again = read(bytes); std::holds_alternative<ReadError>(again))
        return std::get<ReadError>(again).cause;
    QDir().mkpath(m_folder);
    return support::writeFile(QDir(m_folder).filePath(id), bytes);
}

std::optional<QString> Library::find(const Lesson &lesson) const
{
    const QByteArray bytes = write(lesson);
    for (const Entry &entry : entries()) {
        const auto *other = std::get_if<Lesson>(&entry.content);
        if (other && other->title == lesson.title && write(*other) == bytes)
            return entry.id;
    }
    return std::nullopt;
}

std::optional<QString> Library::namesakeOf(const QString &id, const QString &title) const
{
    for (const Entry &entry : entries()) {
        const auto *other = std::get_if<Lesson>(&entry.content);
        if (other && other->title == title && entry.id != id && !entry.isBuiltIn())
            return entry.id;
    }
    return std::nullopt;
}

bool Library::remove(const QString &id) const
{
    QDir folder(m_folder);
    folder.remove(deletedFolder + id);
    return folder.mkpath(deletedFolder) && folder.rename(id, deletedFolder + id);
}

bool Library::restore(const QString &id) const
{
    return QDir(m_folder).rename(deletedFolder + id, id);
}

} // namespace lessons
