#include "gobang/play/game_list_model.h"

namespace play {
namespace {

constexpr std::ptrdiff_t summariesPerBatch = 32;

} // namespace

GameListModel::GameListModel(QObject *parent) : QAbstractListModel(parent)
{
    m_readSoon.setSingleShot(true);
    connect(&m_readSoon, &QTimer::timeout, this, &GameListModel::readWanted);
    connect(&m_search, &GameSearch::found, this, &GameListModel::appendRows);
}

int GameListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant GameListModel::data(const QModelIndex &index, int role) const
{
    if (!m_describe || (role != Qt::DisplayRole && role != Qt::AccessibleTextRole))
        return {};
    const records::GameSummary *game = summary(index.row());
    return game ? m_describe(*game) : QString();
}

const records::GameSummary *GameListModel::summary(int row) const
{
    if (row < 0 || row >= std::ssize(m_rows))
        return nullptr;
    const auto [entry, isNew] = m_summaries.try_emplace(gameAt(row));
    if (isNew) {
        m_wanted.push_back(gameAt(row));
        m_readSoon.start();
    }
    return entry->second ? &*entry->second : nullptr;
}

void GameListModel::setDescription(Describe describe)
{
    m_describe = std::move(describe);
    if (!m_rows.empty())
        emit dataChanged(index(0), index(rowCount() - 1));
}

void GameListModel::setSearchWords(SearchWords words)
{
    if (m_search.hasQuery())
        resetRows([&] { m_search.setWords(std::move(words)); });
    else
        m_search.setWords(std::move(words));
}

void GameListModel::search(const QString &query)
{
    if (m_search.differsFrom(query))
        resetRows([&] { m_search.setQuery(query); });
}

void GameListModel::setGames(int count, Summarise summarise)
{
    resetRows([&] {
        m_job.cancel();
        m_isReading = false;
        m_count = count;
        m_summarise = std::move(summarise);
        m_hidden.clear();
        m_summaries.clear();
        m_wanted.clear();
        m_search.setGames(count, m_summarise);
    });
}

int GameListModel::rowOf(int game) const
{
    const auto place = std::ranges::lower_bound(m_rows, game);
    return place != m_rows.end() && *place == game ? static_cast<int>(place - m_rows.begin()) : -1;
}

void GameListModel::hideGame(int game)
{
    m_hidden << game;
    if (const int row = rowOf(game); row >= 0) {
        beginRemoveRows({}, row, row);
        m_rows.erase(m_rows.begin() + row);
        endRemoveRows();
    }
    emit statusChanged();
}

void GameListModel::showGame(int game)
{
    m_hidden.remove(game);
    // Whatever was read while the game was away took it for damaged.
    std::optional<records::GameSummary> &known = m_summaries[game];
    if (!known || known->damage)
        known = m_summarise(game);
    m_search.correct(game, *known);
    if (!m_search.hasQuery() || m_search.hasFound(game)) {
        const int row = static_cast<int>(std::ranges::lower_bound(m_rows, game) - m_rows.begin());
        beginInsertRows({}, row, row);
        m_rows.insert(m_rows.begin() + row, game);
        endInsertRows();
    }
    emit statusChanged();
}

void GameListModel::resetRows(const std::function<void()> &change)
{
    beginResetModel();
    change();
    m_rows.clear();
    for (int game = 0; game < m_count && !m_search.hasQuery(); ++game) {
        if (!m_hidden.contains(game))
            m_rows.push_back(game);
    }
    endResetModel();
    emit statusChanged();
}

void GameListModel::appendRows(std::vector<int> games)
{
    std::erase_if(games, [this](int game) { return m_hidden.contains(game); });
    if (!games.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(games.size()) - 1);
        m_rows.insert(m_rows.end(), games.begin(), games.end());
        endInsertRows();
    }
    emit statusChanged();
}

void GameListModel::readWanted()
{
    // Starting a job waits for the last one, which may be reading a large file.
    if (m_isReading || m_wanted.empty())
        return;
    m_isReading = true;
    // The latest requests come first, since their rows are the ones on screen.
    const auto first = m_wanted.end() - std::min(summariesPerBatch, std::ssize(m_wanted));
    const std::vector<int> games(first, m_wanted.end());
    m_wanted.erase(first, m_wanted.end());
    m_job.start([this, games, summarise = m_summarise](const support::BackgroundJob::Task &task) {
        Summaries summaries;
        for (const int game : games) {
            if (task.stopToken().stop_requested())
                return;
            summaries.emplace_back(game, summarise(game));
        }
        task.post([this, summaries = std::move(summaries)] { storeSummaries(summaries); });
    });
}

void GameListModel::storeSummaries(const Summaries &summaries)
{
    m_isReading = false;
    m_readSoon.start();
    for (const auto &[game, summary] : summaries) {
        if (!m_summaries[game])
            m_summaries[game] = summary;
        if (const int row = rowOf(game); row >= 0)
            emit dataChanged(index(row), index(row));
    }
}

} // namespace play
