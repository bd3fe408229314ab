#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <optional>

namespace lessons {

/// Says what is wrong with a line of a lesson. The file reader catches it, and adds the line.
struct Fault
{
    QString cause;
};

/// The `name=value` words of a Setup. One function lists a Setup's fields to this class, and so
/// serves both to read and to write them. Reading throws a Fault.
class Fields
{
    Q_DECLARE_TR_FUNCTIONS(lessons::Fields)

public:
    /// Splits a line as it may have been typed. There is always a first word.
    static QStringList wordsIn(const QString &line);

    /// Starts writing.
    Fields() = default;
    /// Starts reading those words.
    explicit Fields(QStringList words) : m_words(std::move(words)), m_isReading(true) {}

    /// After writing, these are the fields. After reading, they are those that nothing asked for.
    const QStringList &words() const { return m_words; }

    /// `parse` returns an optional. An empty text is not written.
    template <typename Value, typename Parse, typename Spell>
    void custom(const char *name, Value &value, const QString &expected, Parse parse, Spell spell)
    {
        if (!m_isReading)
            return put(name, spell(value));
        if (const auto text = take(name)) {
            const auto parsed = parse(*text);
            require(parsed.has_value(), name, expected);
            value = *parsed;
        }
    }

    template <typename Number>
    void number(const char *name, Number &value, quint64 least, quint64 most)
    {
        custom(
            name, value, tr("a whole number from %1 to %2").arg(least).arg(most),
            [least, most](const QString &text) {
                bool isNumber = false;
                const quint64 parsed = text.toULongLong(&isNumber);
                return isNumber && parsed >= least && parsed <= most
                           ? std::optional(static_cast<Number>(parsed))
                           : std::nullopt;
            },
            [](Number shown) { return QString::number(shown); });
    }

    /// The words are in the order of the values, from 0.
    template <typename Enum>
    void choice(const char *name, Enum &value, const QStringList &choices)
    {
        custom(
            name, value, choices.join(" / "),
            [&choices](const QString &text) {
                const qsizetype index = choices.indexOf(text.toLower());
                return index < 0 ? std::nullopt : std::optional(static_cast<Enum>(index));
            },
            [&choices](Enum shown) { return choices[static_cast<int>(shown)]; });
    }

    void flag(const char *name, bool &value) { choice(name, value, {"no", "yes"}); }

    /// `describe` lists the value, as the field of that name, if there is one.
    template <typename Value, typename Describe>
    void optional(const char *name, std::optional<Value> &value, Describe describe)
    {
        if (m_isReading && indexOf(name) >= 0)
            value = Value();
        if (value)
            describe(name, *value);
    }

    /// Refuses a field that does not go with the others.
    void require(bool holds, const char *name, const QString &expected) const;

private:
    qsizetype indexOf(const char *name) const;
    std::optional<QString> take(const char *name);
    void put(const char *name, const QString &text);

    QStringList m_words;
    bool m_isReading = false;
};

} // namespace lessons
