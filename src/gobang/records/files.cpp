#include "gobang/records/files.h"

#include "gobang/records/formats.h"

#include <QFileInfo>
#include <QLocale>

using namespace gobang;

namespace records {
namespace {

using Cause = ReadError::Cause;

struct TextFormat
{
    qsizetype (*findGame)(const QString &text);
    Records (*read)(const QString &text, Budget &budget);
    /// Text in the encoding that the form's standard names needs no notice.
    QByteArrayView standardEncoding{};
};

/// Of the forms that mark their start, the one that starts first is the file's.
std::optional<TextFormat> formatOf(const QString &text)
{
    std::optional<TextFormat> first;
    qsizetype firstStart = text.size();
    for (const TextFormat &format :
         {TextFormat{[](const QString &all) { return sgf::findGame(all); }, sgf::read},
          {psq::findGame, psq::read},
          {contest::findGame, contest::read, "GB18030"},
          {playok::findGame, playok::read},
          {renjunet::findGame, renjunet::read},
          {yixin::findGame, yixin::read}}) {
        if (const qsizetype start = format.findGame(text); start >= 0 && start < firstStart) {
            first = format;
            firstStart = start;
        }
    }
    return first;
}

ReadError largerThan(qint64 limit)
{
    return {Cause::TooLarge, QString::number(limit >> 20)};
}

Records readLinksOrMoves(const QString &text, qint64 byteCount, Budget &budget)
{
    // Binary files are ruled out first, because almost any of them holds something that looks like
    // a move.
    const bool isBinary = std::ranges::any_of(text, [](QChar c) {
        return c.category() == QChar::Other_Control && !c.isSpace() && c != QChar(0x1A);
    });
    if (isBinary)
        throw ReadError{Cause::UnknownFormat};
    if (byteCount > maxMoveTextBytes)
        throw largerThan(maxMoveTextBytes);
    return links::findGame(text) >= 0 ? links::read(text, budget) : move_text::read(text, budget);
}

Records readAny(const QByteArray &bytes, const QString &extension, Decoding &decoding,
                Budget &budget)
{
    if (const qint64 limit = sizeLimitFor(bytes); bytes.size() > limit)
        throw largerThan(limit);
    if (renlib::recognises(bytes))
        return renlib::read(bytes, decoding, budget);
    if (pos::recognises(bytes))
        return pos::read(bytes);
    if (bytes.trimmed().isEmpty())
        throw ReadError{Cause::Empty};
    // Trivium never writes UTF-16, however many zero bytes a name or a comment holds.
    if (bytes.startsWith(sgf::signature))
        return sgf::read(decoding.narrowText(bytes), budget);

    const QByteArray declared = renjunet::declaredEncoding(bytes);
    const QString text =
        decoding.text(bytes, declared.isEmpty() ? sgf::declaredEncoding(bytes) : declared);
    if (const std::optional<TextFormat> format = formatOf(text)) {
        if (decoding.assumed() == format->standardEncoding)
            decoding.settle();
        return format->read(text, budget);
    }

    decoding.settle();
    try {
        return readLinksOrMoves(text, bytes.size(), budget);
    } catch (const ReadError &) {
        if (extension.compare("pos", Qt::CaseInsensitive) == 0)
            return pos::read(bytes);
        if (std::optional<Records> library = renlib::readHeaderless(bytes, decoding, budget))
            return std::move(*library);
        throw;
    }
}

} // namespace

ReadResult read(const QByteArray &bytes, const QString &extension, const QByteArray &encoding,
                const ReadWatch &watch)
{
    Decoding decoding(encoding);
    Budget budget(watch);
    try {
        Records records = readAny(bytes, extension, decoding, budget);
        for (Record &record : records)
            record.assumedEncoding = decoding.assumed();
        return records;
    } catch (ReadError &error) {
        error.assumedEncoding = decoding.assumed();
        return error;
    }
}

ReadResult readFile(const QString &path, const QByteArray &encoding, const ReadWatch &watch)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return ReadError{Cause::CannotOpen, file.errorString()};
    const qint64 limit = sizeLimitFor(file.peek(sgf::signature.size()));
    if (file.size() > limit)
        return largerThan(limit);
    // A pipe has no size.
    const QByteArray bytes = file.read(file.size() > 0 ? file.size() : limit + 1);
    if (file.error() != QFile::NoError)
        return ReadError{Cause::CannotOpen, file.errorString()};
    return read(bytes, QFileInfo(path).suffix(), encoding, watch);
}

std::optional<Format> writableFormatOf(const QString &path)
{
    const qsizetype index =
        QStringList{"sgf", "psq", "txt"}.indexOf(QFileInfo(path).suffix().toLower());
    return index < 0 ? std::nullopt : std::optional(static_cast<Format>(index));
}

QByteArray write(const Record &record, Format format)
{
    switch (format) {
    case Format::Psq: return psq::write(record);
    case Format::MoveText: return move_text::write(record);
    case Format::Sgf: break;
    }
    return sgf::write(record);
}

QByteArray writeShortest(const Record &record)
{
    const GameTree &tree = record.tree;
    QByteArray moves = write(record, Format::MoveText);
    const ReadResult result = read(moves);
    const auto *games = std::get_if<std::vector<Record>>(&result);
    const auto hasSetUp = [&](GameTree::Node node) { return !tree.notes(node).setUp.empty(); };
    const bool movesSayAll = games && games->front().tree.size() == tree.size()
                             && games->front().tree.rule() == tree.rule()
                             && games->front().tree.mainLine() == tree.mainLine()
                             && std::ranges::none_of(tree.pathTo(tree.endOfLine()), hasSetUp);
    return movesSayAll ? moves : write(record, Format::Sgf);
}

Losses::Losses(const Record &record, Format format)
{
    if (format == Format::Sgf)
        return;
    const GameTree &tree = record.tree;
    bool variations = false;
    bool comments = false;
    bool setUp = false;
    bool properties = false;
    tree.walk(
        [&](GameTree::Node node) {
            variations |= tree.nextSibling(node).has_value();
            comments |= !tree.notes(node).comment.empty();
            setUp |= !tree.notes(node).setUp.empty();
            properties |= !tree.notes(node).properties.empty();
        },
        [](GameTree::Node) {});
    bool passes = false;
    bool outOfTurn = false;
    Colour due = Colour::Black;
    for (const Turn &turn : tree.mainLine()) {
        passes |= !turn.move;
        outOfTurn |= turn.colour != std::exchange(due, opposite(due));
    }

    const auto lose = [this](bool has, const char *name) {
        if (has)
            m_names.push_back(name);
    };
    lose(setUp, QT_TR_NOOP("the set-up stones"));
    lose(outOfTurn, QT_TR_NOOP("the moves’ colours"));
    lose(passes && format == Format::Psq, QT_TR_NOOP("the moves from the first pass on"));
    lose(variations, QT_TR_NOOP("variations"));
    lose(comments, QT_TR_NOOP("comments"));
    lose(tree.rule() != Rule::Freestyle, QT_TR_NOOP("the rule"));
    lose(tree.size() != Board::usualSize && format == Format::MoveText,
         QT_TR_NOOP("the board size"));
    lose(!(record.blackName + record.whiteName).isEmpty(), QT_TR_NOOP("the names"));
    lose(!record.result.isEmpty(), QT_TR_NOOP("the result"));
    lose(properties, QT_TR_NOOP("labels and other details"));
}

QString Losses::text() const
{
    QStringList names;
    for (const char *name : m_names)
        names << tr(name);
    return QLocale().createSeparatedList(names);
}

} // namespace records
