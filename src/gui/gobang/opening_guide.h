#pragma once

#include "gobang/play/live_game.h"
#include "gui/common/messages.h"
#include "gui/gobang/board_painter.h"

#include <QCoreApplication>

namespace gui {

/// Leads the players through the steps of an opening rule, with words, questions and marks.
class OpeningGuide
{
    Q_DECLARE_TR_FUNCTIONS(gui::OpeningGuide)

public:
    /// Says what the step asks of the user, or else what is being waited for.
    static QString instruction(const gobang::MatchState &state, bool isOwnTurn);
    /// Asks the user for a colour or a number, if one is due.
    static std::optional<Prompt> question(play::LiveGame &game);
    /// Rings the points for one of the first three stones, and letters the offered fifths.
    static void mark(BoardScene &scene, const gobang::MatchState &state);
    static QString symmetry(gobang::Point refused, gobang::Point twin);

private:
    static QString ownStep(const gobang::MatchState &state);
    static QString othersStep(const gobang::MatchState &state);
    static Message colourQuestion(play::LiveGame &game);
    static Message countQuestion(play::LiveGame &game);
};

} // namespace gui
