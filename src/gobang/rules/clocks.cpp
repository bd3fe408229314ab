#include "gobang/rules/clocks.h"

#include <algorithm>

namespace gobang {

Duration Clocks::leftAt(Seat seat, Instant time) const
{
    return running == seat ? std::max(Duration(), left[seat] - (time - since)) : left[seat];
}

std::optional<Instant> Clocks::deadline() const
{
    return running ? std::optional(since + left[*running]) : std::nullopt;
}

void Clocks::switchTo(std::optional<Seat> seat, Instant time)
{
    if (running)
        left[*running] = leftAt(*running, time);
    running = seat;
    since = time;
}

} // namespace gobang
