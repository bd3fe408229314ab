#include "judge/source.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>

namespace judge {
namespace {

class SourceFile
{
    Q_DECLARE_TR_FUNCTIONS(judge::SourceFile)
};

} // namespace

QString suffixOf(Language language)
{
    return std::array{"c", "cpp", "py"}[static_cast<int>(language)];
}

std::optional<Language> languageOfFile(const QString &path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "c")
        return Language::C;
    if (QStringList{"cpp", "cc", "cxx", "c++"}.contains(suffix))
        return Language::Cpp;
    if (suffix == "py" || suffix == "pyw")
        return Language::Python;
    return std::nullopt;
}

std::optional<Language> languageOfCode(const QString &text)
{
    static const QRegularExpression cpp(
        R"((?m)^\s*(#\s*include\s*<(\w+|bits/.*)>|using namespace\b))");
    static const QRegularExpression c(R"((?m)^\s*#\s*include\s*[<"])");
    static const QRegularExpression python(R"(\bdef \w+\(|\b(input|print)\()");
    static const QRegularExpression statement(R"((?m)[;{]\s*$)");
    if (text.contains(cpp))
        return Language::Cpp;
    if (text.contains(c))
        return Language::C;
    return text.contains(python) && !text.contains(statement) ? std::optional(Language::Python)
                                                              : std::nullopt;
}

std::variant<Source, Refusal> readSource(const QString &path)
{
    const auto language = languageOfFile(path);
    if (!language)
        return Refusal{
            SourceFile::tr("Its name does not end in .c, .cpp or .py, as a program’s does."),
            SourceFile::tr("Not .c, .cpp or .py")};
    const auto text = readTextFile(path, maxSourceBytes);
    if (const auto *refusal = std::get_if<Refusal>(&text))
        return *refusal;
    return Source{*language, std::get<QString>(text)};
}

QByteArray toFile(const Source &source)
{
    // This is the form that PEP 263 gives.
    static const QRegularExpression declaration(
        R"(\A((?:.*\n)??[ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+)");
    QString text = source.text;
    if (source.language == Language::Python)
        text.replace(declaration, "\\1utf-8");
    return text.toUtf8();
}

} // namespace judge
