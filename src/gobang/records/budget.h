#pragma once

#include "gobang/records/read_error.h"

#include <functional>
#include <stop_token>

namespace records {

/// Lets another thread follow and cancel the reading of a large file.
struct ReadWatch
{
    std::stop_token stop{};
    std::function<void(int percent)> progress{};
};

/// Counts the nodes, values and games that a file creates, and throws a ReadError as soon as one
/// passes its limit, or the reading is cancelled. A move is a node, and no value.
class Budget
{
public:
    explicit Budget(ReadWatch watch) : m_watch(std::move(watch)) {}

    void addNodes(int count) { spend(m_nodes, count, maxNodes, ReadError::Cause::TooManyNodes); }
    void addValues(int count)
    {
        spend(m_values, count, maxValues, ReadError::Cause::TooManyValues);
    }
    void addGame() { spend(m_games, 1, maxGames, ReadError::Cause::TooManyGames); }

    /// Says how far into the file the reader is.
    void reach(qint64 done, qint64 total)
    {
        if (!m_watch.progress || 100 * done < (m_percent + 1) * total)
            return;
        m_percent = static_cast<int>(100 * done / total);
        m_watch.progress(m_percent);
    }

private:
    void spend(int &spent, int more, int limit, ReadError::Cause cause) const
    {
        spent += more;
        if (spent > limit)
            throw ReadError{cause};
        if (m_watch.stop.stop_requested())
            throw ReadError{ReadError::Cause::Cancelled};
    }

    ReadWatch m_watch;
    int m_nodes = 0;
    int m_values = 0;
    int m_games = 0;
    int m_percent = 0;
};

} // namespace records
