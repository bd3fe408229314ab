#include "gobang/play/study_coach.h"

using namespace gobang;

namespace play {

StudyCoach::StudyCoach(Study &study) : m_study(study)
{
    connect(&study, &Study::changed, this, &StudyCoach::follow);
    connect(&m_review, &GameReview::findingChosen, this,
            [this](const teaching::Finding &finding) { m_study.goToMove(finding.index); });
    follow();
}

void StudyCoach::setPanel(Panel panel)
{
    m_panel = m_isAllowed ? panel : Panel::Moves;
    follow();
    if (m_panel == Panel::Review)
        m_review.start();
    else
        m_review.cancel();
    emit changed();
}

void StudyCoach::setAllowed(bool allowed)
{
    if (std::exchange(m_isAllowed, allowed) != allowed)
        setPanel(Panel::Moves);
}

void StudyCoach::setWatched(bool watched)
{
    m_analysis.setWatched(watched);
    if (!watched)
        m_review.cancel();
}

void StudyCoach::follow()
{
    const GameTree::Replay &replay = m_study.replay();
    const bool analyses = m_panel == Panel::Analysis && !replay.impossible;
    m_analysis.setGame(analyses ? std::optional(replay.game) : std::nullopt);

    // A set-up in mid-line starts another game, and only the last of those can be reviewed.
    const Game line = m_study.lineGame();
    m_review.setGame(line.start() == replay.game.start() ? line : replay.game,
                     replay.game.moveCount());
}

} // namespace play
