#include "lessons/fields.h"

#include <QRegularExpression>

namespace lessons {

QStringList Fields::wordsIn(const QString &line)
{
    static const QRegularExpression looseSign(" ?([=,]) ?");
    return line.normalized(QString::NormalizationForm_KC)
        .simplified()
        .replace(looseSign, "\\1")
        .split(' ');
}

void Fields::require(bool holds, const char *name, const QString &expected) const
{
    if (m_isReading && !holds)
        throw Fault{tr("“%1” must be %2").arg(name, expected)};
}

qsizetype Fields::indexOf(const char *name) const
{
    const auto found =
        std::ranges::find_if(m_words, [start = QString(name) + '='](const QString &word) {
            return word.startsWith(start, Qt::CaseInsensitive);
        });
    return found == m_words.end() ? -1 : found - m_words.begin();
}

std::optional<QString> Fields::take(const char *name)
{
    const qsizetype index = indexOf(name);
    return index < 0 ? std::nullopt : std::optional(m_words.takeAt(index).section('=', 1));
}

void Fields::put(const char *name, const QString &text)
{
    if (!text.isEmpty())
        m_words << QString(name) + '=' + text;
}

} // namespace lessons
