#include "gobang/records/archive.h"

#include "gobang/records/files.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QStandardPaths>

#include <filesystem>

using Node = gobang::GameTree::Node;

namespace records {
namespace {

constexpr auto contextProperty = "XTRIVIUM";
constexpr QChar separator = u'~';

QString fileNameOf(const std::filesystem::path &path)
{
    const auto &text = path.native();
#ifdef Q_OS_WIN
    return QString::fromWCharArray(text.c_str() + text.find_last_of(L"/\\") + 1);
#else
    return QFile::decodeName(text.c_str() + text.rfind('/') + 1);
#endif
}

/// Lists the SGF files whose names are wanted, newest first. QDir takes 40 times as long to sort
/// them by time as to list them.
std::vector<Archive::Entry> newestFirst(const QString &folder,
                                        const std::function<bool(const QString &)> &isWanted,
                                        const std::stop_token &stop = {})
{
    std::vector<Archive::Entry> entries;
    std::error_code error;
    for (std::filesystem::directory_iterator file(folder.toStdU16String(), error), end;
         !error && file != end && !stop.stop_requested(); file.increment(error)) {
        QString name = fileNameOf(file->path());
        std::error_code fileError;
        if (name.startsWith(u'.') || !name.endsWith(u".sgf", Qt::CaseInsensitive) || !isWanted(name)
            || !file->is_regular_file(fileError))
            continue;
        const auto time = file->last_write_time(fileError);
        if (!fileError)
            entries.push_back(
                {std::move(name), std::chrono::file_clock::to_sys(time).time_since_epoch()});
    }
    std::ranges::sort(entries, [](const Archive::Entry &a, const Archive::Entry &b) {
        return a.modified != b.modified ? a.modified > b.modified : a.name > b.name;
    });
    return entries;
}

QFileInfoList filesOf(const QDir &folder, const std::vector<Archive::Entry> &entries)
{
    QFileInfoList files;
    for (const Archive::Entry &entry : entries)
        files << QFileInfo(folder.filePath(entry.name));
    return files;
}

bool isWorthListing(const QString &path)
{
    ReadResult result = readFile(path);
    auto *games = std::get_if<std::vector<Record>>(&result);
    return !games || !(games->front().isEmpty() || takeContext(games->front())[copyKey].toBool());
}

} // namespace

QString Archive::defaultFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/games";
}

std::vector<Archive::Entry> Archive::entries(const std::stop_token &stop) const
{
    // Only a game in progress can be empty or a copy.
    const auto isWanted = [this](const QString &name) {
        return !isInProgress(name) || isWorthListing(folder().filePath(name));
    };
    return newestFirst(m_folder, isWanted, stop);
}

QFileInfoList Archive::gamesInProgress(const QString &kind) const
{
    const QString ending = '.' + kind + ".sgf";
    return filesOf(folder(), newestFirst(m_folder, [&](const QString &name) {
                       return name.endsWith(ending);
                   }));
}

QString Archive::studyOf(const QString &fingerprint) const
{
    const QString part = separator + fingerprint;
    const auto studies =
        newestFirst(m_folder, [&](const QString &name) { return name.contains(part); });
    return studies.empty() ? QString() : folder().filePath(studies.front().name);
}

QStringList Archive::fingerprintsOf(const QString &path) const
{
    const QFileInfo file(path);
    return file.dir() == folder() ? file.baseName().split(separator).mid(1) : QStringList();
}

QString Archive::presentName(const QString &name) const
{
    if (!isInProgress(name) || folder().exists(name))
        return name;
    const QString id = idOf(name);
    const auto kept = newestFirst(
        m_folder, [&](const QString &other) { return other.startsWith(id) && idOf(other) == id; });
    return kept.empty() ? name : kept.front().name;
}

bool Archive::isInProgress(const QString &name)
{
    return name.count(u'.') > 1;
}

bool Archive::isStudy(const QString &name)
{
    return name.contains(separator) || name.endsWith(u".study.sgf");
}

QString Archive::newId()
{
    return QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss-")
           + QString::number(QRandomGenerator::global()->generate(), 36);
}

QString Archive::idOf(const QString &path)
{
    return QFileInfo(path).baseName().section(separator, 0, 0);
}

QDate Archive::dayOf(const QString &path)
{
    return QDate::fromString(idOf(path).section('-', 0, 0), "yyyyMMdd");
}

QString Archive::pathInProgress(const QString &id, const QString &kind) const
{
    return folder().filePath(id + '.' + kind + ".sgf");
}

QString Archive::pathForKeeping(const QString &id, const QStringList &fingerprints) const
{
    return folder().filePath((QStringList(id) + fingerprints).join(separator) + ".sgf");
}

void putContext(Record &record, const QJsonObject &context)
{
    record.tree.editNotes(Node::Root)
        .properties.push_back(
            {contextProperty,
             {QJsonDocument(context).toJson(QJsonDocument::Compact).toStdString()}});
}

QJsonObject takeContext(Record &record)
{
    QJsonObject context;
    std::erase_if(
        record.tree.editNotes(Node::Root).properties, [&](const gobang::Property &property) {
            if (property.name != contextProperty)
                return false;
            context = QJsonDocument::fromJson(QByteArray::fromStdString(property.values.front()))
                          .object();
            return true;
        });
    return context;
}

} // namespace records
