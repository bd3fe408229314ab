#include "gobang/play/ladder_keeper.h"

using namespace gobang;

namespace play {

Score LadderKeeper::scoreAgainst(int level) const
{
    const PerSeat<int> wins = m_table.score();
    return level == opponent() ? Score{wins[m_learner], wins[opposite(m_learner)]}
                               : m_progress.current().rung(level).score;
}

bool LadderKeeper::isNewcomer() const
{
    const Profile &profile = m_progress.current();
    const MatchState &state = m_table.state();
    return profile.ladder.empty() && profile.screens.empty() && profile.puzzles.played == 0
           && m_table.score() == PerSeat<int>() && state.phase() == Phase::Playing
           && state.game.board().stoneCount() == 0;
}

QString LadderKeeper::learnerName() const
{
    const auto &profiles = m_progress.profiles();
    const auto found = std::ranges::find(profiles, m_table.profile(), &Profile::id);
    if (found == profiles.end())
        return {};
    return profiles.size() > 1 ? m_progress.nameOf(*found) : found->name;
}

void LadderKeeper::storeScore()
{
    m_progress.change(m_table.profile(), [this](Profile &profile) {
        if (const Score score = scoreAgainst(opponent()); score != profile.rung(opponent()).score)
            profile.ladder[opponent()].score = score;
    });
}

void LadderKeeper::loadScore()
{
    const Score score = m_progress.current().rung(opponent()).score;
    PerSeat<int> wins;
    wins[m_learner] = score.wins;
    wins[opposite(m_learner)] = score.losses;
    m_table.setEarlierWins(wins);
}

void LadderKeeper::creditVictory()
{
    const MatchState &state = m_table.state();
    const auto &outcome = state.game.outcome();
    const Victory victory = m_table.isHelped() ? Victory::WithHelp : Victory::Alone;
    if (outcome && outcome->winner == state.colourOf(m_learner) && !m_table.isPractice()
        && m_table.profile() == m_progress.current().id && victoryOver(opponent()) < victory)
        m_progress.change([&](Profile &profile) { profile.ladder[opponent()].victory = victory; });
}

} // namespace play
