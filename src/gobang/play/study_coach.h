#pragma once

#include "gobang/play/game_review.h"
#include "gobang/play/position_analysis.h"
#include "gobang/play/study.h"
#include "gobang/rules/setups.h"

namespace play {

/// The engine's help beside a study. It follows the study's cursor, and thinks only for the panel
/// that is chosen, while someone is looking.
class StudyCoach : public QObject
{
    Q_OBJECT

public:
    using Panel = gobang::StudySetup::Panel;

    explicit StudyCoach(Study &study);

    PositionAnalysis &analysis() { return m_analysis; }
    GameReview &review() { return m_review; }

    Panel panel() const { return m_panel; }
    bool showsFinding() const { return m_panel == Panel::Review && m_review.isFindingOnBoard(); }
    /// Choosing Review starts one. While help is withheld, the panel is always Moves.
    void setPanel(Panel panel);
    bool isAllowed() const { return m_isAllowed; }
    void setAllowed(bool allowed);
    void setWatched(bool watched);

signals:
    void changed();

private:
    void follow();

    Study &m_study;
    Panel m_panel = Panel::Moves;
    bool m_isAllowed = true;
    PositionAnalysis m_analysis;
    GameReview m_review;
};

} // namespace play
