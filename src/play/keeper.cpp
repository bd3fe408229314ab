#include "play/keeper.h"

namespace play {

Keeper::Keeper(const records::Archive &archive, const QString &kind) : m_autosave(archive, kind) {}

void Keeper::watch(const Table &table, std::int64_t game)
{
    m_table = &table;
    m_gameNumber = game;
    connect(&table, &Table::changed, this, &Keeper::save);
}

void Keeper::finish()
{
    if (m_table)
        m_table->disconnect(this);
    m_table.clear();
    m_savedContext = {};
    m_autosave.retire();
}

void Keeper::save()
{
    const gobang::MatchState &state = m_table->state();
    const QJsonObject context = m_table->context();
    // A guest knows nothing of the game until its host has spoken.
    if (context.isEmpty() || context == m_savedContext)
        return;
    if (m_gameNumber != 0 && state.gameNumber != m_gameNumber)
        m_autosave.retire();
    m_gameNumber = state.gameNumber;

    const auto error = m_autosave.store(m_table->record(), context);
    m_savedContext = error ? QJsonObject() : context;
    if (!std::exchange(m_isFailing, error.has_value()) && error)
        emit failed(*error);
}

} // namespace play
