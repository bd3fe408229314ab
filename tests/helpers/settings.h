#pragma once

#include <QSettings>

namespace helpers {

/// Keeps a test's settings in that folder, away from the user's.
inline void keepSettingsIn(const QString &folder)
{
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder);
}

} // namespace helpers
