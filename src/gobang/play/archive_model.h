#pragma once

#include "gobang/play/game_list_model.h"
#include "gobang/records/trash.h"

namespace play {

/// Your games, newest first, as they were when the archive was last listed. It is listed in the
/// background, so the model is empty at first.
class ArchiveModel final : public GameListModel
{
    Q_OBJECT

public:
    explicit ArchiveModel(records::Archive archive, QObject *parent = nullptr);

    /// Lists the archive again. The old rows stay until that is done.
    void reload();
    bool isLoading() const { return m_isLoading; }
    QString path(int row) const;

    std::optional<records::TrashError> deleteGame(int row);
    /// Deletions from before the model was made can be undone too, for as long as the trash keeps
    /// them.
    bool canUndoDeletion() const { return !m_deletions.empty(); }
    /// Brings back the game that was deleted last, and then emits restored().
    std::optional<records::TrashError> undoDeletion();

signals:
    /// The row is -1 if the search does not show the game.
    void restored(int row);

private:
    using Entries = std::vector<records::Archive::Entry>;

    struct Deletion
    {
        QString nameInTrash;
        /// Only a game of the present listing has an index.
        std::optional<int> game{};
    };

    QString nameOf(int game) const;
    void showListing(const std::shared_ptr<const Entries> &entries, const QStringList &deleted);

    records::Archive m_archive;
    records::Trash m_trash;
    std::shared_ptr<const Entries> m_entries;
    std::vector<Deletion> m_deletions;
    QString m_awaitedName; ///< This game has been restored, and the next listing will have it.
    bool m_isLoading = false;
    support::BackgroundJob m_listing{*this};
};

} // namespace play
