#pragma once

#include "support/language.h"

namespace gui {

/// Names the application, and makes the settings an INI file that carries its version.
void setUpSettings();

/// Returns nothing if the language follows the system.
std::optional<support::Language> storedLanguage();
void storeLanguage(std::optional<support::Language> language);
void applyLanguage(std::optional<support::Language> language);

} // namespace gui
