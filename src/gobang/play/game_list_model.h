#pragma once

#include "gobang/play/game_search.h"

#include <QAbstractListModel>
#include <QSet>

#include <unordered_map>

namespace play {

/// A list of games that can be searched. A game is read in the background when its row is first
/// asked for, so a view should have uniform item sizes, or it will ask for them all.
class GameListModel : public QAbstractListModel
{
    Q_OBJECT

public:
    using Describe = std::function<QString(const records::GameSummary &)>;

    int rowCount(const QModelIndex &parent = {}) const override;
    /// The display and accessible texts are the game's description, once it has been read.
    QVariant data(const QModelIndex &index, int role) const override;
    /// Returns null until the game has been read, which dataChanged() announces. The pointer is
    /// good until the event loop runs or the list is changed.
    const records::GameSummary *summary(int row) const;

    /// Set both again when the language changes. Without them a game has no text, and is found by
    /// its players' names.
    void setDescription(Describe describe);
    void setSearchWords(SearchWords words);

    /// Shows only the games that have every word of the query. They arrive in the list's order.
    void search(const QString &query);
    bool isSearching() const { return m_search.isRunning(); }
    /// This counts the games whether or not they match the query.
    int gameCount() const { return m_count - static_cast<int>(m_hidden.size()); }

signals:
    /// The counts may have changed, or whether the list is still being read or searched.
    void statusChanged();

protected:
    explicit GameListModel(QObject *parent);

    void setGames(int count, Summarise summarise);
    int gameAt(int row) const { return m_rows[row]; }
    /// Returns -1 for a game that is not shown.
    int rowOf(int game) const;
    void hideGame(int game);
    void showGame(int game);

private:
    using Summaries = std::vector<std::pair<int, records::GameSummary>>;

    void resetRows(const std::function<void()> &change);
    void appendRows(std::vector<int> games);
    void readWanted();
    void storeSummaries(const Summaries &summaries);

    int m_count = 0;
    Summarise m_summarise;
    Describe m_describe;
    std::vector<int> m_rows; ///< These are the games on show, in ascending order.
    QSet<int> m_hidden;
    /// A game that has been asked for has an entry, which is empty until the game is read.
    mutable std::unordered_map<int, std::optional<records::GameSummary>> m_summaries;
    mutable std::vector<int> m_wanted;
    mutable QTimer m_readSoon;
    bool m_isReading = false;
    GameSearch m_search;
    support::BackgroundJob m_job{*this};
};

} // namespace play
