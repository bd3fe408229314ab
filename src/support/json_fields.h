#pragma once

#include <QJsonObject>

#include <limits>
#include <optional>

namespace support {

/// Returns the value if it is a whole number that JSON holds exactly.
inline std::optional<qint64> wholeNumber(const QJsonValue &value)
{
    constexpr qint64 invalid = std::numeric_limits<qint64>::min();
    const qint64 number = value.toInteger(invalid);
    return number == invalid ? std::nullopt : std::optional(number);
}

/// Reads an object's fields, and remembers whether any was bad. Null counts as missing.
class JsonFields
{
public:
    explicit JsonFields(QJsonObject json) : m_json(std::move(json)) {}

    bool isValid() const { return m_isValid; }
    void require(bool condition) { m_isValid = m_isValid && condition; }
    bool has(const char *key) const { return !m_json[key].isUndefined() && !m_json[key].isNull(); }

    qint64 number(const char *key, qint64 fallback = 0, qint64 max = qint64{1} << 52)
    {
        const qint64 value = has(key) ? wholeNumber(m_json[key]).value_or(-1) : fallback;
        require(value >= 0 && value <= max);
        return m_isValid ? value : fallback;
    }

    int smallNumber(const char *key, int fallback = 0)
    {
        return static_cast<int>(number(key, fallback, 1'000'000));
    }

    /// `names.parse` turns the word into an optional value.
    template <typename Names>
    auto word(const char *key, const Names &names)
    {
        const auto value = names.parse(m_json[key].toString().toStdString());
        require(value || !has(key));
        return value;
    }

    /// Reads the object under `key`, if there is one, with `read`.
    template <typename Reader>
    void nested(const char *key, Reader read)
    {
        if (!has(key))
            return;
        JsonFields inner(m_json[key].toObject());
        read(inner);
        require(m_json[key].isObject() && inner.isValid());
    }

    QJsonValue operator[](const char *key) const { return m_json[key]; }

private:
    const QJsonObject m_json;
    bool m_isValid = true;
};

} // namespace support
