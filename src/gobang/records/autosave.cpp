#include "gobang/records/autosave.h"

#include "gobang/records/game_lock.h"

using namespace std::chrono_literals;

namespace records {
namespace {

constexpr int formatVersion = 1;
constexpr auto linkKey = "savedAs";

std::optional<FileLink> linkIn(const QJsonObject &context)
{
    const QJsonValue link = context[linkKey];
    if (!link.isObject())
        return std::nullopt;
    return FileLink{link["path"].toString(), link["fingerprint"].toString()};
}

} // namespace

Autosave::Autosave(Archive archive, QString kind)
    : m_archive(std::move(archive)), m_kind(std::move(kind))
{
    m_retry.setSingleShot(true);
    m_retry.setInterval(1s);
    connect(&m_retry, &QTimer::timeout, this, &Autosave::flush);
}

Autosave::~Autosave()
{
    blockSignals(true);
    flush();
}

std::optional<Autosave::Saved> Autosave::resume(Check check)
{
    // All are read, so that a damaged one is reported even behind a newer game.
    for (Saved &saved : resumable(check)) {
        if (take(saved))
            return std::move(saved);
    }
    return std::nullopt;
}

std::vector<Autosave::Saved> Autosave::resumable(Check check)
{
    std::vector<Saved> games;
    for (const File &file : m_closed) {
        if (file.context)
            games.push_back({file.path, file.record, *file.context});
    }
    for (const QFileInfo &file : m_archive.gamesInProgress(m_kind)) {
        const bool isOwn = file.filePath() == path()
                           || std::ranges::count(m_closed, file.filePath(), &File::path) > 0;
        if (auto saved = isOwn ? std::nullopt : inspect(file.filePath(), check))
            games.push_back(std::move(*saved));
    }
    return games;
}

bool Autosave::take(const Saved &saved)
{
    Q_ASSERT(!m_current);
    if (const auto own = std::ranges::find(m_closed, saved.path, &File::path);
        own != m_closed.end()) {
        m_current = std::move(*own);
        m_closed.erase(own);
    } else if (auto lock = lockFor(saved.path); lock && QFile::exists(saved.path)) {
        m_current = {saved.path, saved.record, saved.context, linkIn(saved.context)};
        m_current->lock = std::move(lock);
    }
    return m_current.has_value();
}

void Autosave::store(Record record, const QJsonObject &context)
{
    if (!m_current)
        m_current = {m_archive.pathInProgress(Archive::newId(), m_kind)};
    m_current->isAtRisk = !record.isEmpty() && !context[copyKey].toBool();
    m_current->record = std::move(record);
    storeContext(context);
}

void Autosave::amend(Record record)
{
    m_current->record = std::move(record);
    m_current->isAtRisk = true;
}

void Autosave::storeContext(const QJsonObject &context)
{
    m_current->context = context;
    serialise(*m_current);
    flush();
}

QString Autosave::retire(const QStringList &fingerprints)
{
    if (!m_current || m_current->record.isEmpty()) {
        discard();
        return {};
    }
    File file = *std::exchange(m_current, std::nullopt);
    QString kept = m_archive.pathForKeeping(Archive::idOf(file.path), fingerprints);
    // Renaming needs no space, and keeps the game from being resumed even on a full disk.
    if (!QFile::rename(file.path, kept))
        file.outdated << file.path;
    file.outdated.removeAll(kept);
    file.path = kept;
    // The context may hold a seat's token, and the file may now be passed around.
    file.context.reset();
    serialise(file);
    close(std::move(file));
    return kept;
}

void Autosave::release()
{
    if (m_current)
        close(*std::exchange(m_current, std::nullopt));
}

void Autosave::discard()
{
    if (!m_current)
        return;
    QFile::remove(m_current->path);
    m_current.reset();
    emit statusChanged();
}

void Autosave::reopen(const QString &path)
{
    Q_ASSERT(!m_current);
    m_current = {m_archive.pathInProgress(Archive::newId(), m_kind)};
    supersede(path);
}

void Autosave::supersede(const QString &path)
{
    m_current->outdated << path;
    if (const auto own = std::ranges::find(m_closed, path, &File::path); own != m_closed.end()) {
        m_current->outdated << own->outdated;
        m_closed.erase(own);
    }
}

QString Autosave::keep(Record record)
{
    QString path = m_archive.pathForKeeping(Archive::newId(), {});
    File file{path, std::move(record)};
    file.isAtRisk = true;
    serialise(file);
    close(std::move(file));
    return path;
}

std::vector<Record> Autosave::unsavedGames() const
{
    std::vector<Record> games;
    for (const File *file : filesAtRisk())
        games.push_back(file->record);
    return games;
}

support::WriteError Autosave::failure() const
{
    const std::vector<const File *> files = filesAtRisk();
    return files.empty() ? std::nullopt : files.back()->error;
}

void Autosave::flush()
{
    for (File &file : m_closed)
        write(file);
    std::erase_if(m_closed, [](const File &file) { return !file.error; });
    if (m_current)
        write(*m_current);
    if (!m_closed.empty() || (m_current && m_current->error))
        m_retry.start();
    emit statusChanged();
}

void Autosave::markAllRescued()
{
    for (File &file : m_closed)
        file.isAtRisk = false;
    markRescued();
}

void Autosave::markRescued()
{
    if (m_current)
        m_current->isAtRisk = false;
    emit statusChanged();
}

void Autosave::setLink(const FileLink &link)
{
    if (!m_current)
        return;
    m_current->link = link;
    serialise(*m_current);
    flush();
}

std::optional<Autosave::Saved> Autosave::inspect(const QString &path, Check check)
{
    const bool isHeld = QFile::exists(path + lockSuffix) && !lockFor(path);
    if (isHeld || std::ranges::count(m_unreadable, path, &Unreadable::path) > 0)
        return std::nullopt;
    ReadResult result = readFile(path);
    if (auto *games = std::get_if<std::vector<Record>>(&result)) {
        Saved saved{path, std::move(games->front()), {}};
        saved.context = takeContext(saved.record);
        if (saved.context.value("version") == formatVersion && check(saved))
            return saved;
        m_unreadable.push_back({path, std::nullopt});
    } else {
        m_unreadable.push_back({path, std::get<ReadError>(result)});
    }
    emit statusChanged();
    return std::nullopt;
}

void Autosave::serialise(File &file)
{
    if (file.context) {
        QJsonObject context = *file.context;
        context["version"] = formatVersion;
        if (file.link)
            context[linkKey] =
                QJsonObject{{"path", file.link->path}, {"fingerprint", file.link->fingerprint}};
        putContext(file.record, context);
    }
    file.unwritten = records::write(file.record, Format::Sgf);
    takeContext(file.record);
    file.refusal = checkReadable(file.unwritten);
}

void Autosave::write(File &file) const
{
    if (file.unwritten.isEmpty())
        return;
    m_archive.folder().mkpath(".");
    if (file.context && !(file.lock && file.lock->isLocked()))
        file.lock = lockFor(file.path);
    file.error = file.refusal ? file.refusal : support::writeFile(file.path, file.unwritten);
    if (file.error)
        return;
    file.unwritten.clear();
    file.isAtRisk = false;
    for (const QString &path : std::exchange(file.outdated, {}))
        QFile::remove(path);
}

void Autosave::close(File file)
{
    m_closed.push_back(std::move(file));
    flush();
}

std::vector<const Autosave::File *> Autosave::filesAtRisk() const
{
    std::vector<const File *> files;
    files.reserve(m_closed.size() + 1);
    for (const File &file : m_closed)
        files.push_back(&file);
    if (m_current)
        files.push_back(&*m_current);
    std::erase_if(files, [](const File *file) { return !file->isAtRisk || !file->error; });
    return files;
}

} // namespace records
