#include "classroom/journal.h"

#include "gobang/records/game_lock.h"

#include <QDir>
#include <QJsonDocument>

namespace classroom {
namespace {

constexpr auto formatName = "trivium-class";
/// No entry comes near this, so a longer line is damage.
constexpr qint64 maxLineBytes = 1 << 20;

} // namespace

QString Journal::pathIn(const QString &folder)
{
    return QDir(folder).filePath("class.jsonl");
}

QByteArray Journal::lineOf(const Entry &entry)
{
    return QJsonDocument(entry).toJson(QJsonDocument::Compact) + '\n';
}

std::variant<Journal, QString> Journal::open(const QString &folder, Classroom &classroom)
{
    if (!QDir().mkpath(folder))
        return tr("the folder “%1” cannot be made").arg(QDir::toNativeSeparators(folder));
    Journal journal;
    journal.m_path = pathIn(folder);
    journal.m_lock = records::lockFor(journal.m_path);
    if (!journal.m_lock)
        return tr("another Trivium has this class open");

    support::WriteError error;
    if (QFileInfo(journal.m_path).size() > 0) {
        error = journal.replay(classroom);
    } else {
        const QString created = QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
        error = support::writeFile(
            journal.m_path,
            lineOf({{"format", formatName}, {"version", version}, {"created", created}}));
    }
    if (error)
        return *error;
    return journal;
}

support::WriteError Journal::replay(Classroom &classroom)
{
    QFile file(m_path);
    if (!file.open(QIODevice::ReadWrite))
        return file.errorString();
    QByteArray line = file.readLine(maxLineBytes);
    const QJsonObject header = QJsonDocument::fromJson(line).object();
    if (header["format"] != formatName)
        return tr("“%1” is not a class’s journal").arg(QDir::toNativeSeparators(m_path));
    if (header["version"] != version)
        return tr("a later version of Trivium wrote this class");

    Classroom read;
    m_endsInMidLine = !line.endsWith('\n');
    for (qint64 number = 2; !file.atEnd(); ++number) {
        const qint64 start = file.pos();
        line = file.readLine(maxLineBytes);
        const QJsonDocument json = QJsonDocument::fromJson(line);
        if (!json.isObject() && file.atEnd()) {
            if (!file.resize(start))
                return file.errorString();
            break;
        }
        m_endsInMidLine = !line.endsWith('\n');
        if (!line.trimmed().isEmpty() && read.apply(json.object()))
            return tr("line %1 of “%2” is damaged")
                .arg(QString::number(number), QDir::toNativeSeparators(m_path));
    }
    classroom = std::move(read);
    return std::nullopt;
}

support::WriteError Journal::append(const QByteArray &lines)
{
    support::WriteError error =
        support::appendAndSync(m_path, m_endsInMidLine ? '\n' + lines : lines);
    m_endsInMidLine = m_endsInMidLine && error;
    return error;
}

std::vector<Journal::Summary> Journal::listIn(const QString &folder, const std::stop_token &stop)
{
    std::vector<Summary> classes;
    for (const QFileInfo &each : QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        QFile file(pathIn(each.filePath()));
        if (!file.open(QIODevice::ReadOnly))
            continue;
        const QJsonObject header = QJsonDocument::fromJson(file.readLine(maxLineBytes)).object();
        Summary summary{each.filePath(),
                        QDateTime::fromString(header["created"].toString(), Qt::ISODate)};
        // Pupils' actions are nearly all of the file, and say nothing about who was there.
        Classroom outline;
        while (!file.atEnd() && !stop.stop_requested()) {
            if (const QByteArray line = file.readLine(maxLineBytes);
                !line.startsWith(R"({"action")"))
                outline.apply(QJsonDocument::fromJson(line).object());
        }
        for (const PupilId pupil : outline.roster().ids())
            summary.names << outline.roster()[pupil].name;
        summary.activities = outline.activityCount();
        classes.push_back(summary);
    }
    std::ranges::stable_sort(classes, std::greater(), &Summary::created);
    return classes;
}

support::WriteError Journal::remove(const QString &folder)
{
    std::unique_ptr<QLockFile> lock = records::lockFor(pathIn(folder));
    if (!lock)
        return tr("another Trivium has this class open");
    if (QFile file(pathIn(folder)); !file.remove())
        return file.errorString();
    lock.reset();
    QDir().rmdir(folder);
    return std::nullopt;
}

} // namespace classroom
