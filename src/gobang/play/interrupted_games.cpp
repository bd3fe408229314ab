#include "gobang/play/interrupted_games.h"

namespace play {

InterruptedGames::InterruptedGames(records::Autosave &autosave)
    : m_games(autosave.resumable([](const Saved &saved) {
          return HostTable::fromContext(saved.context) || GuestTable::fromContext(saved.context);
      }))
{}

InterruptedGames::Interruption InterruptedGames::interruption() const
{
    if (!newest())
        return Interruption::None;
    return newest() == hostedTable() ? Interruption::AsHost : Interruption::AsGuest;
}

const InterruptedGames::Saved *InterruptedGames::newest() const
{
    return m_games.empty() ? nullptr : &m_games.front();
}

const InterruptedGames::Saved *InterruptedGames::hostedTable() const
{
    const auto found = std::ranges::find_if(m_games, [](const Saved &game) {
        return HostTable::fromContext(game.context).has_value();
    });
    return found == m_games.end() ? nullptr : &*found;
}

const InterruptedGames::Saved *InterruptedGames::seatAt(const QString &table) const
{
    return seatWhere([&](const GuestTable::Saved &seat) { return seat.ticket.table == table; });
}

const InterruptedGames::Saved *
InterruptedGames::likeliestSeatAt(const lan::Endpoint &endpoint) const
{
    const Saved *there =
        seatWhere([&](const GuestTable::Saved &seat) { return seat.endpoint == endpoint; });
    return there ? there : seatWhere([](const GuestTable::Saved &) { return true; });
}

const InterruptedGames::Saved *
InterruptedGames::seatWhere(const std::function<bool(const GuestTable::Saved &)> &matches) const
{
    const auto found = std::ranges::find_if(m_games, [&](const Saved &game) {
        const auto seat = GuestTable::fromContext(game.context);
        return seat && seat->ticket.hello.role == lan::Role::Player && matches(*seat);
    });
    return found == m_games.end() ? nullptr : &*found;
}

} // namespace play
