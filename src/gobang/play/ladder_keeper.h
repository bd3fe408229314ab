#pragma once

#include "gobang/play/local_table.h"
#include "gobang/play/progress.h"

namespace play {

/// Keeps a learner's ladder in step with their table against the computer. The score against the
/// opponent at the table is kept with the game, and the others in the profile.
class LadderKeeper
{
public:
    LadderKeeper(Progress &progress, LocalTable &table, gobang::Seat learner)
        : m_progress(progress), m_table(table), m_learner(learner)
    {}

    Score scoreAgainst(int level) const;
    Victory victoryOver(int level) const { return m_progress.current().rung(level).victory; }
    /// Whether the learner has done nothing yet, here or in Learn.
    bool isNewcomer() const;
    /// It is empty for someone who learns alone and has given no name.
    QString learnerName() const;

    /// To be called before the table's opponent or learner changes, and loadScore() after.
    void storeScore();
    void loadScore();
    void creditVictory();

private:
    int opponent() const { return *m_table.opponent(); }

    Progress &m_progress;
    LocalTable &m_table;
    gobang::Seat m_learner;
};

} // namespace play
