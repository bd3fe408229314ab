#pragma once

#include "i18n/language.h"

namespace gui {

/// Names the application, and makes the settings an INI file that carries its version.
void setUpSettings();

/// None where the language follows the system.
std::optional<i18n::Language> storedLanguage();
void storeLanguage(std::optional<i18n::Language> language);
void applyLanguage(std::optional<i18n::Language> language);

} // namespace gui
