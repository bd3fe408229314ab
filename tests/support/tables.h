#pragma once

#include "play/table.h"
#include "support/games.h"

namespace support {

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

} // namespace support
