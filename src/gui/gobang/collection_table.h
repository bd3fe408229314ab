#pragma once

#include "gobang/records/collection.h"
#include "gui/gobang/table_search.h"

#include <QAbstractTableModel>

#include <future>

namespace gui {

/// A collection's games as a table that can be sorted and searched.
class CollectionTable : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { Number, Black, White, Event, Date, Opening, Result, Moves };

    explicit CollectionTable(std::shared_ptr<const records::Collection> games);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// Games that are equal in that column keep the order that they had.
    void sort(int column, Qt::SortOrder order) override;

    /// Shows only the games that have every word of the query, and are among `only` if it is given.
    void filter(const QString &query, const std::vector<int> *only);
    /// Prepares the search on another thread, while the user looks at the list. Call it again when
    /// the language changes.
    void readWords();

    int gameCount() const { return m_games->size(); }
    int gameAt(int row) const { return m_rows[row]; }
    /// Returns -1 for a game that is not shown.
    int rowOf(int game) const;

private:
    QString text(int game, int column) const;
    std::vector<int> ranksIn(int column) const;
    void listRows();

    std::shared_ptr<const records::Collection> m_games;
    std::vector<int> m_order;
    std::vector<bool> m_isShown;
    std::vector<int> m_rows;
    /// It comes last, so that its thread ends before the games go.
    std::shared_future<TableSearch> m_search;
};

} // namespace gui
