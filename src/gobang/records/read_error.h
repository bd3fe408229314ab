#pragma once

#include <QCoreApplication>

#include <optional>

namespace records {

/// The limits are well above any real file, and low enough to refuse a hostile one quickly.
inline constexpr qint64 maxFileBytes = 128 << 20;
/// Trivium's own files may be larger, because UTF-8 grows text by half from GBK.
inline constexpr qint64 maxOwnFileBytes = 2 * maxFileBytes;
/// Text in no form of its own is searched for moves word by word, which is slow.
inline constexpr qint64 maxMoveTextBytes = 16 << 20;
inline constexpr int maxNodes = 16'000'000;
inline constexpr int maxValues = 4'000'000;
inline constexpr int maxGames = 400'000;

struct ReadError
{
    Q_DECLARE_TR_FUNCTIONS(records::ReadError)

public:
    enum class Cause : std::uint8_t {
        CannotOpen,
        Cancelled,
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
