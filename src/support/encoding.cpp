#include "support/encoding.h"

#include <QStringDecoder>

#ifdef Q_OS_WIN
#include <QHash>

#include <qt_windows.h>
#endif

namespace support {
namespace {

#ifdef Q_OS_WIN
/// On Windows, Qt usually lacks ICU and knows only Unicode and Latin-1, so the system's code pages
/// are used.
std::optional<UINT> codePageFor(QByteArray name)
{
    static const QHash<QByteArray, UINT> named{
        {"GB18030", 54936},  {"BIG5", 950},       {"SHIFTJIS", 932}, {"SJIS", 932},
        {"EUCJP", 20932},    {"EUCKR", 949},      {"KOI8R", 20866},  {"ISO88592", 28592},
        {"ISO88595", 28595}, {"ISO885915", 28605}};
    name.replace("-", "").replace("_", "");
    const UINT page =
        named.value(name, QByteArray(name).replace("WINDOWS", "").replace("CP", "").toUInt());
    // Wine has no GB18030, but it has GBK, which is nearly all of it in practice.
    if (name == "GB18030" && !IsValidCodePage(page))
        return 936;
    return page > 0 && IsValidCodePage(page) ? std::optional(page) : std::nullopt;
}

std::optional<QString> tryCodePage(const QByteArray &bytes, UINT page)
{
    // No code page makes more UTF-16 units than it has bytes.
    QString text(bytes.size(), Qt::Uninitialized);
    const auto size = static_cast<int>(bytes.size());
    text.truncate(MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.constData(), size,
                                      reinterpret_cast<wchar_t *>(text.data()), size));
    return text.isEmpty() ? std::nullopt : std::optional(text);
}
#endif

std::optional<QString> tryDecoding(const QByteArray &bytes, const QByteArray &name)
{
#ifdef Q_OS_WIN
    if (const auto page = codePageFor(name))
        return tryCodePage(bytes, *page);
#endif
    QStringDecoder decoder(name.constData(), QStringDecoder::Flag::Stateless);
    if (!decoder.isValid())
        return std::nullopt;
    QString text = decoder(bytes);
    return decoder.hasError() ? std::nullopt : std::optional(text);
}

/// GB18030 holds all of GB2312 and GBK, and files that declare those often go beyond them.
QByteArray withSuperset(const QByteArray &encoding)
{
    const QByteArray name = encoding.trimmed().toUpper();
    return name.startsWith("GB") ? QByteArray("GB18030") : name;
}

/// Without a byte-order mark, UTF-16 shows by the zero half of each ASCII character.
std::optional<QStringConverter::Encoding> unmarkedUtf16(const QByteArray &bytes)
{
    std::array<qsizetype, 2> zeros{};
    for (qsizetype index = 0; index < bytes.size(); ++index)
        zeros[index % 2] += bytes[index] == 0 ? 1 : 0;
    if (std::max(zeros[0], zeros[1]) <= std::min(zeros[0], zeros[1]) * 4 + bytes.size() / 16 + 1)
        return std::nullopt;
    return zeros[1] > zeros[0] ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

} // namespace

/// This takes one pass, whereas QString::replace() is quadratic on a file full of line endings.
QString withLineFeeds(QString text)
{
    qsizetype length = 0;
    QChar previous;
    QChar *characters = text.data();
    for (const QChar character : std::as_const(text)) {
        if (character != u'\n' || previous != u'\r')
            characters[length++] = character == u'\r' ? u'\n' : character;
        previous = character;
    }
    text.truncate(length);
    return text;
}

Decoded decode(const QByteArray &bytes, const QByteArray &declared)
{
    auto wide = QStringConverter::encodingForData(bytes);
    if (!wide)
        wide = unmarkedUtf16(bytes);
    return wide ? Decoded{withLineFeeds(QStringDecoder(*wide)(bytes))}
                : decodeNarrow(bytes, declared);
}

Decoded decodeNarrow(const QByteArray &bytes, const QByteArray &declared)
{
    const QByteArray name = withSuperset(declared);
    const bool isUseful = !name.isEmpty() && !name.startsWith("UTF");
    for (const QByteArray &set :
         {QByteArray("UTF-8"), isUseful ? name : QByteArray("GB18030"), QByteArray("GB18030")}) {
        if (auto text = tryDecoding(bytes, set))
            return {withLineFeeds(*text), set == "UTF-8" || set == name ? QByteArray() : set};
    }
    return {withLineFeeds(QString::fromLatin1(bytes)), "ISO-8859-1"};
}

std::optional<QString> decodeAs(const QByteArray &bytes, const QByteArray &name)
{
    const std::optional<QString> text =
        bytes.isEmpty() ? QString() : tryDecoding(bytes, withSuperset(name));
    return text ? std::optional(withLineFeeds(*text)) : std::nullopt;
}

} // namespace support
