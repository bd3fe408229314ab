#include "support/settings.h"

#include <QCoreApplication>
#include <QSettings>
#include <QTemporaryDir>
#include <QTimer>

namespace support {
namespace {

struct Changes
{
    /// QSettings may miss that its file was replaced within one tick of the clock.
    QVariantMap all;
    QVariantMap unsaved;
};

Changes &changes()
{
    static QHash<QString, Changes> byFile;
    return byFile[QSettings().fileName()];
}

/// Lets QSettings change a copy of the file, and takes the copy only if its last section is there.
WriteError writeValues(const QString &path, const QVariantMap &values)
{
    QFileInfo(path).dir().mkpath(".");
    const QTemporaryDir scratch(path + ".draft");
    if (!scratch.isValid())
        return scratch.errorString();
    QFile draft(scratch.filePath("settings.ini"));
    if (QFile stored(path); stored.exists()) {
        if (!stored.open(QIODevice::ReadOnly))
            return stored.errorString();
        if (WriteError error = appendToFile(draft.fileName(), stored.readAll()))
            return error;
    }

    QSettings settings(draft.fileName(), QSettings::IniFormat);
    for (auto entry = values.begin(); entry != values.end(); ++entry)
        settings.setValue(entry.key(), entry.value());
    settings.setValue("zzz/end", true);
    settings.sync();

    const QByteArray bytes = draft.open(QIODevice::ReadOnly) ? draft.readAll() : QByteArray();
    const qsizetype end = bytes.lastIndexOf("\n[zzz]");
    return end < 0 ? diskFullMessage() : writeFile(path, bytes.first(end));
}

void retryLater()
{
    static bool isScheduled = false;
    if (!QCoreApplication::instance() || std::exchange(isScheduled, true))
        return;
    QTimer::singleShot(std::chrono::seconds(1), QCoreApplication::instance(), [] {
        isScheduled = false;
        saveSettings();
    });
}

} // namespace

QVariant setting(const QString &key, const QVariant &fallback)
{
    return changes().all.value(key, QSettings().value(key, fallback));
}

int numberSetting(const QString &key, int fallback, int minimum, int maximum)
{
    bool isNumber = false;
    const int value = setting(key).toInt(&isNumber);
    return isNumber && value >= minimum && value <= maximum ? value : fallback;
}

void storeSetting(const QString &key, const QVariant &value)
{
    storeSettings({{key, value}});
}

void storeSettings(const QVariantMap &values)
{
    for (auto entry = values.begin(); entry != values.end(); ++entry) {
        if (setting(entry.key()) != entry.value())
            changes().all[entry.key()] = changes().unsaved[entry.key()] = entry.value();
    }
    saveSettings();
}

WriteError saveSettings()
{
    QVariantMap &unsaved = changes().unsaved;
    WriteError error =
        unsaved.isEmpty() ? std::nullopt : writeValues(QSettings().fileName(), unsaved);
    if (!error)
        unsaved.clear();
    else
        retryLater();
    return error;
}

} // namespace support
