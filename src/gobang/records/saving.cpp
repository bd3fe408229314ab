#include "gobang/records/saving.h"

#include "gobang/records/formats.h"

#include <QCryptographicHash>
#include <QFileInfo>

using support::WriteError;

namespace records {
namespace {

class Saving
{
    Q_DECLARE_TR_FUNCTIONS(records::Saving)
};

std::vector<Record> gamesIn(ReadResult result)
{
    auto *games = std::get_if<std::vector<Record>>(&result);
    return games ? std::move(*games) : std::vector<Record>();
}

/// Only regular files are read, because a pipe or a device could block for ever.
std::vector<Record> gamesAt(const QString &path)
{
    return QFileInfo(path).isFile() ? gamesIn(readFile(path)) : std::vector<Record>();
}

/// A user who agrees to replace a file expects to lose one game, so a collection's games are kept.
std::vector<Record> gamesToKeepAt(const QString &path)
{
    std::vector<Record> games = gamesAt(path);
    if (games.size() == 1)
        games.clear();
    return games;
}

} // namespace

QString fingerprintOf(const Record &record)
{
    // The hash starts at the board size, to leave out the program's version before it.
    const QByteArray sgf = write(record, Format::Sgf);
    return QCryptographicHash::hash(QByteArrayView(sgf).sliced(sgf.indexOf("SZ[")),
                                    QCryptographicHash::Sha1)
        .first(8)
        .toHex();
}

WriteError checkReadable(const QByteArray &bytes)
{
    const ReadResult result = read(bytes);
    if (const auto *error = std::get_if<ReadError>(&result))
        return Saving::tr("it could not be opened again (%1)").arg(error->message());
    return std::nullopt;
}

WriteError saveGames(const QString &path, const std::vector<Record> &games, Format format)
{
    QByteArray bytes;
    for (const Record &game : games)
        bytes += write(game, format);
    const WriteError error = checkReadable(bytes);
    return error ? error : support::writeFile(path, bytes);
}

WriteError addGames(const QString &path, std::vector<Record> games)
{
    std::vector<Record> all = gamesToKeepAt(path);
    std::ranges::move(games, std::back_inserter(all));
    return saveGames(path, all, Format::Sgf);
}

bool FileLink::isIntact() const
{
    return std::ranges::count(gamesAt(path), fingerprint, fingerprintOf) > 0;
}

std::variant<SavedGame, QString> saveGame(const QString &path, const Record &record, Format format,
                                          const QStringList &earlier)
{
    std::vector<Record> games = gamesToKeepAt(path);
    if (!games.empty() && format != Format::Sgf)
        return Saving::tr("it holds several games, and only SGF could keep the others");

    auto place = games.end();
    for (const QString &fingerprint : earlier) {
        if (place == games.end())
            place = std::ranges::find(games, fingerprint, fingerprintOf);
    }
    if (place == games.end())
        games.push_back(record);
    else
        *place = record;
    if (const WriteError error = saveGames(path, games, format))
        return *error;
    return SavedGame{{path, fingerprintOf(gamesIn(read(write(record, format))).at(0))},
                     static_cast<int>(games.size()) - 1};
}

WriteError GrowingCollection::open()
{
    for (const Record &game : gamesAt(m_path))
        count(game);
    if (QFile file(m_path); file.size() > 0 && file.open(QIODevice::ReadOnly))
        m_sizeLimit = sizeLimitFor(file.peek(sgf::signature.size()));
    return support::appendToFile(m_path, {});
}

WriteError GrowingCollection::append(const Record &record)
{
    const QByteArray bytes = write(record, Format::Sgf);
    count(record);
    if (m_games > maxGames || m_nodes > maxNodes
        || QFileInfo(m_path).size() + bytes.size() > m_sizeLimit)
        return Saving::tr("with one more game it would be too large to open");
    return support::appendToFile(m_path, bytes);
}

void GrowingCollection::count(const Record &record)
{
    ++m_games;
    record.tree.walk([this](auto) { ++m_nodes; }, [](auto) {});
}

} // namespace records
