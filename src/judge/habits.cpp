#include "judge/habits.h"

#include <QRegularExpression>

namespace judge {
namespace {

QString withoutStringsAndComments(QString text, Language language)
{
    static const QString strings = R"("(?:\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])*+')";
    static const QRegularExpression c(strings + R"(|//.*|/\*(?s:.*?)\*/)");
    static const QRegularExpression python(strings + "|#.*");
    return text.remove(language == Language::Python ? python : c);
}

} // namespace

std::optional<Habit> habitOnLine(const Source &source, int line)
{
    static const QRegularExpression header(R"(#\s*include\s*[<"]((?i:conio|windows)\.h))");
    // These are what a Chinese input method types, and the spaces that a web page is copied with.
    static const QRegularExpression wide("[！-～“”‘’。、【】《》\u3000\u00a0]");
    const QString text = line > 0 ? source.text.section('\n', line - 1, line - 1) : QString();
    if (source.text.trimmed().isEmpty())
        return Habit{Habit::Kind::Empty};
    if (line == 0 ? source.text.contains("scanf_s") : text.contains("scanf_s"))
        return Habit{Habit::Kind::WindowsOnly, "scanf_s"};
    if (const auto match = header.match(text); match.hasMatch())
        return Habit{Habit::Kind::WindowsOnly, match.captured(1)};
    if (const auto match = wide.match(withoutStringsAndComments(text, source.language));
        match.hasMatch())
        return Habit{Habit::Kind::WideSymbol, match.captured()};
    return std::nullopt;
}

std::optional<Habit> habitBehindFailure(const Source &source)
{
    if (source.text.trimmed().isEmpty())
        return Habit{Habit::Kind::Empty};
    if (withoutStringsAndComments(source.text, source.language).contains("freopen"))
        return Habit{Habit::Kind::ReadsFile};
    return std::nullopt;
}

} // namespace judge
