#include "judge/text_file.h"

#include "support/encoding.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLocale>

namespace judge {
namespace {

class TextFile
{
    Q_DECLARE_TR_FUNCTIONS(judge::TextFile)
};

/// A console's text may hold a bell, a backspace, a colour's escape or an end-of-file mark.
bool isBinary(QChar symbol)
{
    const char16_t code = symbol.unicode();
    return code < u'\a' || (code > u'\r' && code < u'\x1a');
}

} // namespace

std::variant<QString, Refusal> readText(QIODevice &openDevice, qint64 maxBytes)
{
    if (openDevice.size() > maxBytes)
        return tooLarge(maxBytes);
    // A pipe gives only what has arrived, so it is read until it gives nothing.
    constexpr qint64 pieceBytes = 1 << 16;
    QByteArray bytes;
    for (QByteArray piece = openDevice.read(pieceBytes); !piece.isEmpty();
         piece = openDevice.read(pieceBytes)) {
        bytes += piece;
        if (bytes.size() > maxBytes)
            return tooLarge(maxBytes);
    }
    QString text = support::decodeText(bytes);
    if (std::ranges::any_of(std::as_const(text), isBinary))
        return Refusal{TextFile::tr("It is a binary file, not text."), TextFile::tr("Binary file")};
    return text;
}

std::variant<QString, Refusal> readTextFile(const QString &path, qint64 maxBytes)
{
    if (QFileInfo(path).isDir())
        return Refusal{TextFile::tr("It is a folder, not a file.")};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Refusal{file.errorString(), TextFile::tr("Unreadable")};
    return readText(file, maxBytes);
}

Refusal tooLarge(qint64 maxBytes)
{
    return {TextFile::tr("It is larger than the limit of %1.")
                .arg(QLocale::c().formattedDataSize(maxBytes, 0)),
            TextFile::tr("Too large")};
}

} // namespace judge
