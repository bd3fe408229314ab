#pragma once

#include <QCoreApplication>

#include <optional>

namespace records {

/// The limits are well above any real file, and low enough to refuse a hostile one quickly.
inline constexpr qint64 maxFileBytes = 16 << 20;
/// Trivium's own files may be larger, because UTF-8 grows text by half from GBK, and up to
/// threefold from a code page.
inline constexpr qint64 maxOwnFileBytes = 4 * maxFileBytes;
inline constexpr int maxNodes = 1'000'000;
inline constexpr int maxValues = 3'000'000;
inline constexpr int maxGames = 50'000;

struct ReadError
{
    Q_DECLARE_TR_FUNCTIONS(records::ReadError)

public:
    enum class Cause : std::uint8_t {
        CannotOpen,
        Empty,
        TooLarge,
        TooManyNodes,
        TooManyValues,
        TooManyGames,
        UnknownFormat,
        CutOff,
        Unexpected,
        BadPoint,
        BadSize,
        StrayBracket,
        BadXml,
        MoveOrRemark,
        WrongColour,
        UnknownEncoding,
        NotInEncoding,
    };

    Cause cause = Cause::UnknownFormat;
    QString detail{}; ///< This is the offending text, the system's message, or the limit in MB.
    /// In text, line and column count from 1. In a binary file there is only the byte's offset.
    qsizetype line = 0;
    qsizetype column = 0;
    std::optional<qsizetype> byte{};
    /// The wrong encoding may be the real cause. See support::Decoded.
    QByteArray assumedEncoding{};

    static ReadError inText(Cause cause, QStringView text, qsizetype index,
                            QStringView detail = {});
    /// The word must be a view into the text.
    static ReadError atWord(Cause cause, QStringView text, QStringView word);
    static ReadError atByte(Cause cause, qsizetype offset, const QString &detail = {});

    /// Returns the place and the cause on one line, in the user's language.
    QString message() const;

private:
    QString describeCause() const;
};

} // namespace records
