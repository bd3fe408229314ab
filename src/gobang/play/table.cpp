#include "gobang/play/table.h"

#include "gobang/records/match_record.h"

using gobang::Colour;

namespace play {

records::Record Table::record() const
{
    return records::recordOf(state(), nameOf(state().seatOf(Colour::Black)),
                             nameOf(state().seatOf(Colour::White)));
}

} // namespace play
