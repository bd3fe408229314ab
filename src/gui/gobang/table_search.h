#pragma once

#include <QStringList>

#include <functional>
#include <vector>

namespace gui {

/// Finds rows of a large table by the words in their cells. Columns repeat themselves, so each
/// distinct text is folded and searched only once.
class TableSearch
{
public:
    TableSearch(int rowCount, int columnCount,
                const std::function<QString(int row, int column)> &textAt);

    /// Tells for each row whether it has every word of the query. Words that stand together in some
    /// cell are sought together and whole, or a short name would be lost among the longer ones that
    /// hold it.
    std::vector<bool> matches(const QString &query) const;

private:
    /// Removes the longest run of words that a cell has whole, or else one word, and returns the
    /// text to seek.
    QString takeSought(QStringList &words) const;

    int m_columnCount;
    QStringList m_texts;      ///< They are folded, and have a space at each end.
    std::vector<int> m_cells; ///< These index the texts, row by row.
};

} // namespace gui
