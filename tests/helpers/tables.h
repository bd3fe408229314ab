#pragma once

#include "gobang/play/table.h"
#include "helpers/games.h"

namespace helpers {

/// For whichever seat is to move.
inline void put(play::Table &table, gobang::Move where)
{
    table.submit(table.state().seatToAct().value(),
                 gobang::action::PutStep{table.state().revision, where});
}

inline void putAll(play::Table &table, const QString &moves)
{
    for (const QString &word : words(moves))
        put(table, move(word));
}

} // namespace helpers
