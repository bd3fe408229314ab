#include "gobang/play/table.h"

using gobang::Colour;

namespace play {

records::Record Table::record() const
{
    return records::Record::of(state().game, nameOf(state().seatOf(Colour::Black)),
                               nameOf(state().seatOf(Colour::White)));
}

} // namespace play
