#include "gobang/play/auto_saver.h"

#include "gobang/records/match_record.h"

using namespace gobang;
using records::Record;

namespace play {
namespace {

/// Undoing a first stone and its answer mends a slip, and leaves no game worth keeping.
constexpr int slipLength = 2;

/// Whether `whole` has all that `part` has.
bool contains(const Game &whole, const Game &part)
{
    return part.outcome() ? whole == part
                          : whole.start() == part.start()
                                && std::ranges::mismatch(part.moves(), whole.moves()).in1
                                       == part.moves().end();
}

} // namespace

AutoSaver::AutoSaver(const records::Archive &archive, const QString &kind)
    : m_autosave(archive, kind)
{
    m_deferredSave.setSingleShot(true);
    m_deferredSave.setInterval(std::chrono::milliseconds(500));
    connect(&m_deferredSave, &QTimer::timeout, this, &AutoSaver::save);
}

void AutoSaver::watch(const Table &table, std::int64_t game, PeerAllowance *allowance)
{
    m_table = &table;
    m_gameNumber = game;
    m_allowance = allowance;
    if (table.state().gameNumber == game) {
        m_savedGame = table.state().game;
        m_furthest = table.state();
    }
    connect(&table, &Table::changed, this, &AutoSaver::noteChange);
}

void AutoSaver::save()
{
    m_deferredSave.stop();
    const MatchState &state = m_table->state();
    const QJsonObject context = m_table->context();
    // A guest knows nothing of the game until its host has spoken.
    if (context.isEmpty() || context == m_savedContext)
        return;
    if (m_gameNumber != 0 && state.gameNumber != m_gameNumber)
        closeGame();
    m_gameNumber = state.gameNumber;
    keepWhatUndoLoses(state);
    m_savedContext = context;
    m_savedGame = state.game;
    m_autosave.store(m_table->record(), context);
}

void AutoSaver::conclude(Record ended)
{
    if (!m_autosave.record())
        return;
    m_keptCopy.reset();
    m_furthest = {};
    m_autosave.amend(std::move(ended));
    closeGame();
}

void AutoSaver::finish()
{
    closeGame();
    stopFollowing();
}

void AutoSaver::release()
{
    m_autosave.release();
    finish();
}

void AutoSaver::noteChange()
{
    if (!m_allowance || m_allowance->admitsWrite(now()))
        save();
    else if (!m_deferredSave.isActive())
        m_deferredSave.start();
}

void AutoSaver::keepWhatUndoLoses(const MatchState &state)
{
    const Game &game = state.game;
    const Game &furthest = m_furthest.game;
    const Record *saved = m_autosave.record();
    if (saved && m_savedGame.outcome() && m_savedGame != game && m_savedGame != m_keptCopy
        && mayAddGame()) {
        m_keptCopy = m_savedGame;
        m_keptPath = m_autosave.keep(*saved);
    }
    // The copy is made at once, since the program may end before this game does.
    const bool isEmptied =
        game.moveCount() == 0 && m_savedGame.moveCount() > 0 && furthest.moveCount() > slipLength;
    if (saved && isEmptied && !(m_keptCopy && contains(*m_keptCopy, furthest)) && mayAddGame()) {
        m_keptCopy = furthest;
        m_keptPath =
            m_autosave.keep(records::recordOf(m_furthest, saved->blackName, saved->whiteName));
    }
    // Redoing every move makes the copy needless.
    if (saved && m_keptCopy && contains(game, *m_keptCopy)) {
        m_autosave.supersede(m_keptPath);
        m_keptCopy.reset();
    }
    if (game == furthest || !contains(furthest, game))
        m_furthest = state;
}

void AutoSaver::closeGame()
{
    if (const Record *saved = m_autosave.record()) {
        const bool isUndone = m_savedGame.moveCount() < m_furthest.game.moveCount();
        if (m_keptCopy && contains(*m_keptCopy, isUndone ? m_furthest.game : m_savedGame)) {
            m_autosave.discard();
        } else if (isUndone) {
            m_autosave.amend(records::recordOf(m_furthest, saved->blackName, saved->whiteName));
        }
    }
    if (m_autosave.record() && !m_autosave.record()->isEmpty() && mayAddGame())
        m_autosave.retire();
    else
        m_autosave.discard();
    m_gameNumber = 0;
    m_savedContext = {};
    m_savedGame = {};
    m_furthest = {};
    m_keptCopy.reset();
}

bool AutoSaver::mayAddGame()
{
    return !m_allowance || m_allowance->admitsGame(now());
}

void AutoSaver::stopFollowing()
{
    if (m_table)
        m_table->disconnect(this);
    m_table.clear();
    m_allowance = nullptr;
    m_deferredSave.stop();
}

} // namespace play
