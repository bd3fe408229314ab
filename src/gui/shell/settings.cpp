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

std::optional<support::Language> storedLanguage()
{
    return support::languageForCode(support::setting("language").toString());
}

void storeLanguage(std::optional<support::Language> language)
{
    support::storeSetting("language", language ? support::codeOf(*language) : "system");
}

void applyLanguage(std::optional<support::Language> language)
{
    support::setLanguage(language.value_or(support::languageFor(QLocale::system())));
}

} // namespace gui
