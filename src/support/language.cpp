#include "support/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>

namespace support {

QString codeOf(Language language)
{
    return language == Language::Chinese ? "zh_CN" : "en";
}

std::optional<Language> languageForCode(const QString &code)
{
    for (const Language language : {Language::English, Language::Chinese}) {
        if (code == codeOf(language))
            return language;
    }
    return std::nullopt;
}

Language languageFor(const QLocale &locale)
{
    // Only the language is compared, because the locales of Singapore and Taiwan would not match
    // zh_CN.
    for (const QString &name : locale.uiLanguages()) {
        if (QLocale(name).language() == QLocale::Chinese)
            return Language::Chinese;
        if (QLocale(name).language() == QLocale::English)
            break;
    }
    return Language::English;
}

std::unique_ptr<QTranslator> translatorFor(Language language)
{
    auto translator = std::make_unique<QTranslator>();
    if (!translator->load(":/i18n/trivium_" + codeOf(language)))
        qWarning("The built-in translation is missing");
    return translator;
}

void setLanguage(Language language)
{
    QLocale::setDefault(QLocale(codeOf(language)));
    QCoreApplication *application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));
    const auto install = [application](std::unique_ptr<QTranslator> translator) {
        translator->setParent(application);
        QCoreApplication::installTranslator(translator.release());
    };
    install(translatorFor(language));
    if (auto qt = std::make_unique<QTranslator>();
        qt->load("qtbase_" + codeOf(language), QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        install(std::move(qt));
}

Language currentLanguage()
{
    return QLocale().language() == QLocale::Chinese ? Language::Chinese : Language::English;
}

} // namespace support
