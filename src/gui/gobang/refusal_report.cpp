#include "gui/gobang/refusal_report.h"

#include "gui/common/messages.h"
#include "gui/common/sounds.h"
#include "gui/gobang/board_view.h"
#include "gui/gobang/gobang_words.h"

namespace gui {

void reportRefusal(BoardView &board, Messages &messages, gobang::Refusal refusal, gobang::Move move)
{
    Sounds::play(Sound::Refusal);
    const gobang::Board &stones = board.scene().game.board();
    const bool mayBeFoul = refusal == gobang::Refusal::Forbidden && move && stones.isFree(*move);
    if (const auto foul = mayBeFoul ? foulAt(stones, *move) : std::nullopt) {
        board.showFoulLines(foulLines(stones, *move));
        messages.notify(Tone::Problem, [foul] { return GobangWords::foul(*foul); });
    } else {
        messages.notify(Tone::Problem, [refusal] { return GobangWords::refusal(refusal); });
    }
}

} // namespace gui
