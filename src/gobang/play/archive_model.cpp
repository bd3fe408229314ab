#include "gobang/play/archive_model.h"

using records::TrashError;

namespace play {

ArchiveModel::ArchiveModel(records::Archive archive, QObject *parent)
    : GameListModel(parent), m_archive(std::move(archive)), m_trash(m_archive)
{
    reload();
}

void ArchiveModel::reload()
{
    m_isLoading = true;
    m_listing.start([this, archive = m_archive](const support::BackgroundJob::Task &task) {
        const records::Trash trash(archive);
        trash.removeExpired();
        task.post([this,
                   entries = std::make_shared<const Entries>(archive.entries(task.stopToken())),
                   deleted = trash.names()] { showListing(entries, deleted); });
    });
    emit statusChanged();
}

QString ArchiveModel::path(int row) const
{
    return m_archive.folder().filePath(nameOf(gameAt(row)));
}

std::optional<TrashError> ArchiveModel::deleteGame(int row)
{
    if (row < 0 || row >= rowCount())
        return TrashError{TrashError::Cause::Missing};
    const int game = gameAt(row);
    const records::Trash::Result result = m_trash.add(nameOf(game));
    if (const auto *error = std::get_if<TrashError>(&result)) {
        if (error->cause == TrashError::Cause::Missing)
            hideGame(game);
        return *error;
    }
    m_deletions.push_back({std::get<QString>(result), game});
    hideGame(game);
    // A listing that is under way may already have the game.
    if (m_isLoading)
        reload();
    return std::nullopt;
}

std::optional<TrashError> ArchiveModel::undoDeletion()
{
    if (m_deletions.empty())
        return TrashError{TrashError::Cause::Missing};
    const Deletion deletion = m_deletions.back();
    const records::Trash::Result result = m_trash.restore(deletion.nameInTrash);
    if (const auto *error = std::get_if<TrashError>(&result)) {
        // Another window has brought the game back.
        if (error->cause == TrashError::Cause::Missing) {
            m_deletions.pop_back();
            reload();
        }
        return *error;
    }
    m_deletions.pop_back();
    const auto &name = std::get<QString>(result);
    if (deletion.game && !m_isLoading && nameOf(*deletion.game) == name) {
        showGame(*deletion.game);
        emit restored(rowOf(*deletion.game));
    } else {
        m_awaitedName = name;
        reload();
    }
    return std::nullopt;
}

QString ArchiveModel::nameOf(int game) const
{
    return m_archive.presentName((*m_entries)[game].name);
}

void ArchiveModel::showListing(const std::shared_ptr<const Entries> &entries,
                               const QStringList &deleted)
{
    m_isLoading = false;
    m_deletions.clear();
    for (const QString &name : deleted)
        m_deletions.push_back({name});
    m_entries = entries;
    setGames(static_cast<int>(entries->size()), [archive = m_archive, entries](int game) {
        return records::GameSummary::of(archive, (*entries)[game]);
    });
    if (const QString name = std::exchange(m_awaitedName, {}); !name.isEmpty()) {
        const auto entry = std::ranges::find(*entries, name, &records::Archive::Entry::name);
        emit restored(rowOf(static_cast<int>(entry - entries->begin())));
    }
}

} // namespace play
