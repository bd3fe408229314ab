#include "gobang/records/trash.h"

#include "gobang/records/game_lock.h"

#include <QDateTime>
#include <QRegularExpression>

namespace records {
namespace {

/// A deleted game's name is the time in milliseconds since the Unix epoch, a hyphen, and its old
/// name.
constexpr int timeDigits = 13;

Trash::Result moveFile(const QString &from, const QDir &folder, const QString &name)
{
    QFile file(from);
    if (!file.exists())
        return TrashError{TrashError::Cause::Missing};
    folder.mkpath(".");
    if (!file.rename(folder.filePath(name)))
        return TrashError{TrashError::Cause::CannotMove, file.errorString()};
    return name;
}

} // namespace

QString TrashError::message() const
{
    switch (cause) {
    case Cause::InUse:
        return tr("This game is open. Start another in its place, and then delete it.");
    case Cause::Missing: return tr("This game is no longer there.");
    case Cause::CannotMove: break;
    }
    return tr("The game’s file cannot be moved: %1").arg(systemText);
}

QStringList Trash::names() const
{
    return folder()
        .entryList(QDir::Files, QDir::Name)
        .filter(QRegularExpression(QString("^[0-9]{%1}-.").arg(timeDigits)));
}

Trash::Result Trash::add(const QString &name)
{
    const QString path = m_archive.folder().filePath(name);
    // Holding the lock also keeps another window from resuming the game while it moves.
    const auto lock = lockFor(path);
    if (!lock)
        return TrashError{TrashError::Cause::InUse};
    m_lastTime = std::max(m_lastTime + 1, QDateTime::currentMSecsSinceEpoch());
    return moveFile(path, folder(),
                    QString::number(m_lastTime).rightJustified(timeDigits, '0') + '-' + name);
}

Trash::Result Trash::restore(const QString &name) const
{
    QString restored = name.mid(timeDigits + 1);
    if (m_archive.folder().exists(restored))
        restored.replace(0, Archive::idOf(restored).size(), Archive::newId());
    return moveFile(folder().filePath(name), m_archive.folder(), restored);
}

void Trash::removeExpired() const
{
    const qint64 oldest = QDateTime::currentDateTimeUtc().addDays(-daysKept).toMSecsSinceEpoch();
    for (const QString &name : names()) {
        if (name.left(timeDigits).toLongLong() < oldest)
            folder().remove(name);
    }
}

} // namespace records
