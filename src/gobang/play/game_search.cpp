#include "gobang/play/game_search.h"

namespace play {
namespace {

constexpr int gamesPerDelivery = 256;
/// Searching this many games takes well under a frame.
constexpr int gamesPerSlice = 4096;

} // namespace

QString foldedForSearch(const QString &text)
{
    QString letters = text.normalized(QString::NormalizationForm_KD);
    letters.removeIf([](QChar symbol) { return symbol.isMark(); });
    return letters.toCaseFolded().simplified();
}

QStringList searchTermsOf(const QString &query)
{
    return foldedForSearch(query).split(' ', Qt::SkipEmptyParts);
}

GameSearch::GameSearch()
    : m_wordsOf([](const records::GameSummary &game) -> QString {
          return game.blackName + ' ' + game.whiteName;
      })
{
    m_nextSlice.setSingleShot(true);
    connect(&m_nextSlice, &QTimer::timeout, this, &GameSearch::searchSlice);
}

void GameSearch::setGames(int count, Summarise summarise)
{
    m_count = count;
    m_summarise = std::move(summarise);
    forgetWords();
}

void GameSearch::setWords(SearchWords words)
{
    m_wordsOf = std::move(words);
    forgetWords();
}

void GameSearch::setQuery(const QString &query)
{
    m_terms = searchTermsOf(query);
    restart();
}

bool GameSearch::differsFrom(const QString &query) const
{
    return searchTermsOf(query) != m_terms;
}

void GameSearch::correct(int game, const records::GameSummary &summary)
{
    m_corrections[game] = foldedForSearch(m_wordsOf(summary));
}

void GameSearch::forgetWords()
{
    m_job.cancel();
    m_words.clear();
    m_corrections.clear();
    m_hasStartedReading = false;
    restart();
}

void GameSearch::restart()
{
    m_searched = 0;
    if (hasQuery() && !std::exchange(m_hasStartedReading, true))
        readWords();
    m_nextSlice.start();
}

void GameSearch::readWords()
{
    m_job.start([this, count = m_count, summarise = m_summarise,
                 wordsOf = m_wordsOf](const support::BackgroundJob::Task &task) {
        QStringList words;
        for (int game = 0; game < count && !task.stopToken().stop_requested(); ++game) {
            words << foldedForSearch(wordsOf(summarise(game)));
            if (words.size() < gamesPerDelivery && game + 1 < count)
                continue;
            task.post([this, delivered = std::exchange(words, {})] {
                m_words << delivered;
                if (!m_nextSlice.isActive())
                    m_nextSlice.start();
            });
        }
    });
}

void GameSearch::searchSlice()
{
    const int end = std::min(m_searched + gamesPerSlice, static_cast<int>(m_words.size()));
    if (!hasQuery() || m_searched == end)
        return;
    std::vector<int> games;
    for (; m_searched < end; ++m_searched) {
        if (matches(m_searched))
            games.push_back(m_searched);
    }
    m_nextSlice.start();
    emit found(games);
}

bool GameSearch::matches(int game) const
{
    const QString words = m_corrections.value(game, m_words[game]);
    return std::ranges::all_of(m_terms, [&](const QString &term) { return words.contains(term); });
}

} // namespace play
