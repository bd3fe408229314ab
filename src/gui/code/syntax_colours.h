#pragma once

#include "judge/source.h"

#include <QSyntaxHighlighter>

namespace gui {

/// Colours the keywords, numbers, strings and comments of C, C++ or Python.
class SyntaxColours : public QSyntaxHighlighter
{
public:
    explicit SyntaxColours(QTextDocument *document) : QSyntaxHighlighter(document) {}

    /// With none, the text stays plain.
    void setLanguage(std::optional<judge::Language> language);

protected:
    void highlightBlock(const QString &text) override;

private:
    /// Colours a comment or a string that may go on to later lines, and returns where it ends.
    qsizetype colourSpan(const QString &text, qsizetype start, qsizetype searchFrom, int kind);
    void colour(qsizetype start, qsizetype end, const QColor &ink, bool isBold = false);

    std::optional<judge::Language> m_language;
};

} // namespace gui
