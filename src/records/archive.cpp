#include "records/archive.h"

#include "records/files.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QStandardPaths>

namespace records {
namespace {

constexpr int formatVersion = 1;
constexpr auto contextProperty = "XTRIVIUM";

std::optional<Record> firstRecordIn(const QString &path)
{
    ReadResult result = readFile(path);
    auto *records = std::get_if<std::vector<Record>>(&result);
    return records ? std::optional(std::move(records->front())) : std::nullopt;
}

} // namespace

QString Archive::defaultFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/games";
}

QFileInfoList Archive::games() const
{
    QFileInfoList files = folder().entryInfoList({"*.sgf"}, QDir::Files, QDir::Time);
    // Only a game in progress, which has its kind in its name, can be empty.
    files.removeIf([](const QFileInfo &file) {
        const auto record =
            file.completeSuffix() == "sgf" ? std::nullopt : firstRecordIn(file.filePath());
        return record && record->isEmpty();
    });
    return files;
}

Autosave::Autosave(Archive archive, QString kind)
    : m_archive(std::move(archive)), m_kind(std::move(kind))
{}

std::optional<Autosave::Saved> Autosave::resume()
{
    for (const QFileInfo &file :
         m_archive.folder().entryInfoList({"*." + m_kind + ".sgf"}, QDir::Files, QDir::Time)) {
        if (!claim(file.filePath()))
            continue;
        // A file that is damaged, or from a later version, is left as it is.
        if (auto record = firstRecordIn(m_path)) {
            const QJsonObject context = takeContext(*record);
            if (context["version"] == formatVersion)
                return Saved{std::move(*record), context};
        }
        m_path.clear();
        m_lock.reset();
    }
    return std::nullopt;
}

std::optional<QString> Autosave::store(Record record, QJsonObject context)
{
    if (m_path.isEmpty()) {
        m_archive.folder().mkpath(".");
        const QString path = m_archive.folder().filePath(
            QString("%1-%2.%3.sgf")
                .arg(QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss"),
                     QString::number(QRandomGenerator::global()->generate(), 36), m_kind));
        // If the lock cannot be made then neither can the file, and writing it will say why.
        claim(path);
        m_path = path;
    }
    context["version"] = formatVersion;
    record.tree.editNotes(gobang::GameTree::Node::Root)
        .properties.push_back(
            {contextProperty,
             {QJsonDocument(context).toJson(QJsonDocument::Compact).toStdString()}});
    return writeFile(m_path, write(record, Format::Sgf));
}

void Autosave::retire()
{
    if (m_path.isEmpty())
        return;
    // The context may hold a seat's token, and the file may now be passed around.
    if (auto record = firstRecordIn(m_path)) {
        takeContext(*record);
        const QString kept = m_path.chopped(m_kind.size() + 4) + "sgf";
        if (!record->isEmpty() && writeFile(kept, write(*record, Format::Sgf)))
            QFile::rename(m_path, kept);
        else
            QFile::remove(m_path);
    }
    m_path.clear();
    m_lock.reset();
}

QJsonObject Autosave::takeContext(Record &record)
{
    QJsonObject context;
    std::erase_if(record.tree.editNotes(gobang::GameTree::Node::Root).properties,
                  [&](const gobang::Property &property) {
                      if (property.name != contextProperty)
                          return false;
                      context = QJsonDocument::fromJson(
                                    QByteArray::fromStdString(property.values.front()))
                                    .object();
                      return true;
                  });
    return context;
}

bool Autosave::claim(const QString &path)
{
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    // A lock is stale when its process is gone, never by age.
    lock->setStaleLockTime(0);
    if (!lock->tryLock(0))
        return false;
    m_lock = std::move(lock);
    m_path = path;
    return true;
}

} // namespace records
