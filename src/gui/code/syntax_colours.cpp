#include "gui/code/syntax_colours.h"

#include "gui/common/theme.h"

#include <QRegularExpression>

namespace gui {
namespace {

/// A block's state is the index of the span that it leaves open, or -1.
const QStringList spanStarts{"/*", R"(""")", "'''"};
const QStringList spanEnds{"*/", R"(""")", "'''"};

QRegularExpression tokensOf(const QString &span, const QString &comment, const QString &keywords)
{
    return QRegularExpression(
        "(?<span>" + span + ")|(?<comment>" + comment + ".*)|(?<keyword>" + keywords
        + R"()|(?<string>"(?:\\.|[^"\\])*+"?|'(?:\\.|[^'\\])*+'?)|(?<number>\b\d[\w.]*))");
}

const QRegularExpression &tokensOf(judge::Language language)
{
    static const QRegularExpression c = tokensOf(
        R"(/\*)", "//",
        R"(^\s*#\s*\w+|\b(?:auto|bool|break|case|char|class|const|continue|default|delete|do|double)"
        R"(|else|enum|false|float|for|goto|if|int|long|namespace|new|nullptr|private|public|return)"
        R"(|short|sizeof|static|struct|switch|template|true|typedef|unsigned|using|void|while)\b)");
    static const QRegularExpression python = tokensOf(
        R"("""|''')", "#",
        R"(\b(?:False|None|True|and|as|assert|break|class|continue|def|del|elif|else|except|finally)"
        R"(|for|from|global|if|import|in|is|lambda|nonlocal|not|or|pass|raise|return|try|while|with)"
        R"(|yield)\b)");
    return language == judge::Language::Python ? python : c;
}

} // namespace

void SyntaxColours::setLanguage(std::optional<judge::Language> language)
{
    if (std::exchange(m_language, language) != language)
        rehighlight();
}

void SyntaxColours::highlightBlock(const QString &text)
{
    setCurrentBlockState(-1);
    if (!m_language)
        return;
    qsizetype next = previousBlockState() < 0 ? 0 : colourSpan(text, 0, 0, previousBlockState());
    for (auto match = tokensOf(*m_language).match(text, next); match.hasMatch();
         match = tokensOf(*m_language).match(text, next)) {
        const qsizetype start = match.capturedStart();
        next = match.capturedEnd();
        if (match.hasCaptured("span"))
            next = colourSpan(text, start, next,
                              static_cast<int>(spanStarts.indexOf(match.captured())));
        else if (match.hasCaptured("keyword"))
            colour(start, next, theme().accent, true);
        else if (match.hasCaptured("comment"))
            colour(start, next, theme().mutedText);
        else
            colour(start, next, match.hasCaptured("string") ? theme().success : theme().danger);
    }
}

qsizetype SyntaxColours::colourSpan(const QString &text, qsizetype start, qsizetype searchFrom,
                                    int kind)
{
    const qsizetype close = text.indexOf(spanEnds[kind], searchFrom);
    const qsizetype end = close < 0 ? text.size() : close + spanEnds[kind].size();
    setCurrentBlockState(close < 0 ? kind : -1);
    colour(start, end, kind == 0 ? theme().mutedText : theme().success);
    return end;
}

void SyntaxColours::colour(qsizetype start, qsizetype end, const QColor &ink, bool isBold)
{
    QTextCharFormat format;
    format.setForeground(ink);
    format.setFontWeight(isBold ? QFont::Bold : QFont::Normal);
    setFormat(static_cast<int>(start), static_cast<int>(end - start), format);
}

} // namespace gui
