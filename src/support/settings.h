#pragma once

#include "support/file_writing.h"

#include <QVariantMap>

/// The default QSettings file, which must be an INI file. Nothing else may write to it, since
/// QSettings empties its file when the disk is full.
namespace support {

QVariant setting(const QString &key, const QVariant &fallback = {});
/// The fallback stands in for anything but a whole number in the range.
int numberSetting(const QString &key, int fallback, int minimum, int maximum);

/// A value that cannot be saved still holds for this run, and is tried again each second.
void storeSetting(const QString &key, const QVariant &value);
void storeSettings(const QVariantMap &values);

/// Saves the values that could not be saved before, if there are any.
WriteError saveSettings();

} // namespace support
