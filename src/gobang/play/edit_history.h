#pragma once

#include <functional>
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
        forgetUndone();
        m_edits.push_back(std::move(edit));
        redo();
    }

    /// How many edits are in force.
    std::size_t depth() const { return m_depth; }
    bool canUndo() const { return m_depth > 0; }
    bool canRedo() const { return m_depth < m_edits.size(); }

    /// These require that they can.
    void undo() { m_edits[--m_depth](); }
    void redo() { m_edits[m_depth++](); }

    void forgetUndone() { m_edits.resize(m_depth); }

private:
    std::vector<Exchange> m_edits;
    std::size_t m_depth = 0;
};

} // namespace play
