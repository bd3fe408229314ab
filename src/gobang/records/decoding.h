#pragma once

#include "gobang/records/read_error.h"
#include "support/encoding.h"

namespace records {

/// Turns one file's bytes into text, in the encoding that the user chose or else as the decoder
/// does, and remembers whether that was only assumed.
class Decoding
{
public:
    explicit Decoding(QByteArray chosen) : m_chosen(std::move(chosen)) {}

    /// These two throw a ReadError if the bytes are not in the chosen encoding.
    QString text(const QByteArray &bytes, const QByteArray &declared)
    {
        return m_chosen.isEmpty() ? note(support::decode(bytes, declared)) : asChosen(bytes);
    }
    QString narrowText(const QByteArray &bytes)
    {
        return m_chosen.isEmpty() ? note(support::decodeNarrow(bytes)) : asChosen(bytes);
    }

    const QByteArray &assumed() const { return m_assumed; }
    /// The text has shown its encoding to be right, or nothing of it is kept.
    void settle() { m_assumed.clear(); }

private:
    QString note(const support::Decoded &decoded)
    {
        m_assumed = decoded.assumedEncoding;
        return decoded.text;
    }

    QString asChosen(const QByteArray &bytes) const
    {
        const std::optional<QString> text = support::decodeAs(bytes, m_chosen);
        if (!text)
            throw ReadError{support::decodeAs("text", m_chosen) ? ReadError::Cause::NotInEncoding
                                                                : ReadError::Cause::UnknownEncoding,
                            m_chosen};
        return *text;
    }

    QByteArray m_chosen;
    QByteArray m_assumed;
};

} // namespace records
