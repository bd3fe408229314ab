#include "gobang/records/archive.h"

#include "gobang/records/files.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QStandardPaths>

using Node = gobang::GameTree::Node;

namespace records {
namespace {

constexpr auto contextProperty = "XTRIVIUM";
constexpr QChar separator = u'~';

/// Only a game in progress, which has its kind in its name, can be empty or a copy.
bool isWorthListing(const QFileInfo &file)
{
    if (file.completeSuffix() == "sgf")
        return true;
    ReadResult result = readFile(file.filePath());
    auto *games = std::get_if<std::vector<Record>>(&result);
    return !games || !(games->front().isEmpty() || takeContext(games->front())[copyKey].toBool());
}

} // namespace

QString Archive::defaultFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/games";
}

QFileInfoList Archive::games() const
{
    QFileInfoList files = folder().entryInfoList({"*.sgf"}, QDir::Files, QDir::Time);
    files.removeIf(std::not_fn(isWorthListing));
    return files;
}

QFileInfoList Archive::gamesInProgress(const QString &kind) const
{
    return folder().entryInfoList({"*." + kind + ".sgf"}, QDir::Files, QDir::Time);
}

QString Archive::studyOf(const QString &fingerprint) const
{
    const QString pattern = '*' + (separator + fingerprint) + "*.sgf";
    return folder().entryInfoList({pattern}, QDir::Files, QDir::Time).value(0).filePath();
}

QStringList Archive::fingerprintsOf(const QString &path) const
{
    const QFileInfo file(path);
    return file.dir() == folder() ? file.baseName().split(separator).mid(1) : QStringList();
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
