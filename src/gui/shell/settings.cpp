#include "gui/shell/settings.h"

#include "support/settings.h"

#include <QCoreApplication>
#include <QSettings>

namespace gui {
namespace {

constexpr int formatVersion = 1;

} // namespace

void setUpSettings()
{
    QCoreApplication::setOrganizationName("Trivium");
    QCoreApplication::setApplicationName("Trivium");
    QCoreApplication::setApplicationVersion(TRIVIUM_VERSION);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    if (!support::setting("version").isValid())
        support::storeSetting("version", formatVersion);
}

std::optional<i18n::Language> storedLanguage()
{
    return i18n::languageForCode(support::setting("language").toString());
}

void storeLanguage(std::optional<i18n::Language> language)
{
    support::storeSetting("language", language ? i18n::codeOf(*language) : "system");
}

void applyLanguage(std::optional<i18n::Language> language)
{
    i18n::setLanguage(language.value_or(i18n::languageFor(QLocale::system())));
}

} // namespace gui
