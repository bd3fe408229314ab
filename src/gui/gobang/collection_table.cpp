#include "gui/gobang/collection_table.h"

#include "gui/gobang/gobang_words.h"

#include <QCollator>

#include <numeric>

using namespace gobang;

namespace gui {

CollectionTable::CollectionTable(std::shared_ptr<const records::Collection> games)
    : m_games(std::move(games)), m_order(m_games->size()), m_isShown(m_games->size(), true)
{
    std::iota(m_order.begin(), m_order.end(), 0);
    m_rows = m_order;
    readWords();
}

int CollectionTable::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int CollectionTable::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : Moves + 1;
}

QVariant CollectionTable::data(const QModelIndex &index, int role) const
{
    return role == Qt::DisplayRole ? text(gameAt(index.row()), index.column()) : QVariant();
}

QVariant CollectionTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("No."),  tr("Black"),   tr("White"),  tr("Event"),
                       tr("Date"), tr("Opening"), tr("Result"), tr("Moves")}
        .value(section);
}

void CollectionTable::sort(int column, Qt::SortOrder order)
{
    const std::vector<int> ranks = ranksIn(column);
    std::ranges::stable_sort(m_order, {}, [&](int game) {
        // A blank comes last either way.
        return std::pair(ranks[game] < 0, order == Qt::AscendingOrder ? ranks[game] : -ranks[game]);
    });
    listRows();
}

void CollectionTable::filter(const QString &query, const std::vector<int> *only)
{
    m_isShown.assign(gameCount(), !only);
    for (const int game : only ? *only : std::vector<int>())
        m_isShown[game] = true;
    if (!query.isEmpty()) {
        const std::vector<bool> matches = m_search.get().matches(query);
        for (int game = 0; game < gameCount(); ++game)
            m_isShown[game] = m_isShown[game] && matches[game];
    }
    listRows();
}

int CollectionTable::rowOf(int game) const
{
    const auto place = std::ranges::find(m_rows, game);
    return place == m_rows.end() ? -1 : static_cast<int>(place - m_rows.begin());
}

QString CollectionTable::text(int game, int column) const
{
    const records::Collection::Entry &entry = m_games->entry(game);
    switch (static_cast<Column>(column)) {
    case Number: return QString::number(game + 1);
    case Black: return entry.info.black.simplified();
    case White: return entry.info.white.simplified();
    case Event: return entry.info.event.simplified();
    case Date: return entry.info.date.simplified().left(10);
    case Opening: return entry.opening ? GobangWords::opening(*entry.opening) : QString();
    case Moves: return QString::number(entry.moveCount);
    case Result: break;
    }
    if (!entry.outcome)
        return {};
    if (!entry.outcome->winner)
        return tr("Draw");
    return entry.outcome->winner == Colour::Black ? tr("Black won") : tr("White won");
}

void CollectionTable::readWords()
{
    m_search = std::async(std::launch::async, [this] {
        return TableSearch(gameCount(), Result - Black + 1,
                           [this](int game, int column) { return text(game, Black + column); });
    });
}

/// Collating is slow and a column repeats itself, so only its distinct texts are sorted.
std::vector<int> CollectionTable::ranksIn(int column) const
{
    std::vector<int> ranks(gameCount());
    if (column == Number || column == Moves) {
        for (int game = 0; game < gameCount(); ++game)
            ranks[game] = column == Number ? game : m_games->entry(game).moveCount;
        return ranks;
    }
    QStringList texts;
    QHash<QString, int> rankOfText;
    for (int game = 0; game < gameCount(); ++game)
        rankOfText.insert(texts.emplaceBack(text(game, column)), -1);
    QStringList distinct = rankOfText.keys();
    distinct.removeAll(QString());
    QCollator collator;
    collator.setNumericMode(true);
    std::ranges::sort(distinct, collator);
    for (int rank = 0; const QString &each : std::as_const(distinct))
        rankOfText[each] = rank++;
    std::ranges::transform(texts, ranks.begin(),
                           [&](const QString &each) { return rankOfText.value(each); });
    return ranks;
}

void CollectionTable::listRows()
{
    beginResetModel();
    m_rows = m_order;
    std::erase_if(m_rows, [this](int game) { return !m_isShown[game]; });
    endResetModel();
}

} // namespace gui
