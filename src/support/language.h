#pragma once

#include <QLocale>
#include <QTranslator>

#include <memory>
#include <optional>

namespace support {

enum class Language : std::uint8_t { English, Chinese };

/// "en" or "zh_CN".
QString codeOf(Language language);
std::optional<Language> languageForCode(const QString &code);

/// The first of the locale's preferred languages that Trivium speaks, else English.
Language languageFor(const QLocale &locale);

/// Trivium's words in that language, for text that need not follow the interface.
std::unique_ptr<QTranslator> translatorFor(Language language);

/// Switches the whole application, Qt's own dialogs included.
void setLanguage(Language language);
Language currentLanguage();

} // namespace support
