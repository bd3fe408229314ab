#pragma once

#include "gobang/rules/action.h"

namespace gui {

class BoardView;
class Messages;

/// Says why a move was refused. A forbidden point also gets the lines that cause it.
void reportRefusal(BoardView &board, Messages &messages, gobang::Refusal refusal,
                   gobang::Move move);

} // namespace gui
