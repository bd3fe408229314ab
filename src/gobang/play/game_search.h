#pragma once

#include "gobang/records/game_summary.h"
#include "support/background_job.h"

#include <QTimer>

namespace play {

/// Reads one of a list's games, by its index. It is called on other threads, so it must own all
/// that it uses.
using Summarise = std::function<records::GameSummary(int game)>;
/// Returns the text that a game can be found by. It too is called on another thread.
using SearchWords = std::function<QString(const records::GameSummary &)>;

/// These leave out what a search ignores: case, accents, width and spacing.
QString foldedForSearch(const QString &text);
QStringList searchTermsOf(const QString &query);

/// Finds the games whose words contain every word of a query.
/// The first query reads all games in the background, and later ones reuse their words.
class GameSearch : public QObject
{
    Q_OBJECT

public:
    GameSearch();

    /// Each of these starts the search again from the first game.
    void setGames(int count, Summarise summarise);
    void setWords(SearchWords words);
    void setQuery(const QString &query);

    bool hasQuery() const { return !m_terms.isEmpty(); }
    /// Whether `query` differs from the present one in more than case, width and spacing.
    bool differsFrom(const QString &query) const;
    bool isRunning() const { return hasQuery() && m_searched < m_count; }
    /// Whether the search has passed this game, and it matches.
    bool hasFound(int game) const { return game < m_searched && matches(game); }
    /// Takes a game's words from this summary, since its file may have been away when it was read.
    void correct(int game, const records::GameSummary &summary);

signals:
    /// It brings the next matches in the list's order. There may be none.
    void found(const std::vector<int> &games);

private:
    void forgetWords();
    void restart();
    void readWords();
    void searchSlice();
    bool matches(int game) const;

    int m_count = 0;
    Summarise m_summarise;
    SearchWords m_wordsOf;
    QStringList m_terms;
    QStringList m_words; ///< These are the folded words of the games that have been read so far.
    QHash<int, QString> m_corrections;
    bool m_hasStartedReading = false;
    int m_searched = 0;
    QTimer m_nextSlice;
    support::BackgroundJob m_job{*this};
};

} // namespace play
