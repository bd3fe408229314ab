#pragma once

#include <algorithm>
#include <functional>
#include <iterator>
#include <vector>

namespace play {

/// Undo and redo. An edit is a function that exchanges a part of the model with a value that it
/// holds, so the same call makes the edit, undoes it and makes it again.
class EditHistory
{
public:
    using Exchange = std::function<void()>;

    /// Makes the edit, and forgets those that were undone.
    void apply(Exchange edit)
    {
        m_edits.resize(m_depth);
        m_edits.push_back(std::move(edit));
        redo();
    }

    /// How many edits are in force.
    std::size_t depth() const { return m_depth; }
    bool canUndo() const { return m_depth > 0; }
    bool canRedo() const { return m_depth < m_edits.size(); }

    /// These require canUndo() and canRedo().
    void undo() { m_edits[--m_depth](); }
    void redo() { m_edits[m_depth++](); }

    /// Replaces the edits that can be redone, and returns them.
    std::vector<Exchange> exchangeUndone(std::vector<Exchange> undone)
    {
        std::vector<Exchange> before(std::make_move_iterator(m_edits.begin() + m_depth),
                                     std::make_move_iterator(m_edits.end()));
        m_edits.resize(m_depth);
        std::ranges::move(undone, std::back_inserter(m_edits));
        return before;
    }

private:
    std::vector<Exchange> m_edits;
    std::size_t m_depth = 0;
};

} // namespace play
