#pragma once

#include <QLocale>
#include <QTranslator>

#include <memory>
#include <optional>

namespace support {

enum class Language : std::uint8_t { English, Chinese };

/// Returns "en" or "zh_CN".
QString codeOf(Language language);
std::optional<Language> languageForCode(const QString &code);

/// Returns the first of the locale's preferred languages that Trivium has, or else English.
Language languageFor(const QLocale &locale);

/// Returns a translator without installing it, for text in a language other than the interface's.
std::unique_ptr<QTranslator> translatorFor(Language language);

/// Switches the whole application, Qt's own dialogs included.
void setLanguage(Language language);
Language currentLanguage();

} // namespace support
