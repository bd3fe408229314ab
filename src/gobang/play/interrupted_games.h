#pragma once

#include "gobang/play/guest_table.h"
#include "gobang/play/host_table.h"
#include "gobang/records/autosave.h"

namespace play {

/// The network games that wait in the archive to be taken up again, newest first. Two windows may
/// share an archive, so this is a look at one moment, and takes none of them over.
class InterruptedGames
{
public:
    using Saved = records::Autosave::Saved;
    enum class Interruption : std::uint8_t { None, AsHost, AsGuest };

    explicit InterruptedGames(records::Autosave &autosave);

    /// Returns this user's part in the newest game.
    Interruption interruption() const;
    /// Each is null if there is none.
    const Saved *newest() const;
    const Saved *hostedTable() const;
    const Saved *seatAt(const QString &table) const;
    /// The seat at that address; or else the newest, since its table may have moved there.
    const Saved *likeliestSeatAt(const lan::Endpoint &endpoint) const;

private:
    const Saved *seatWhere(const std::function<bool(const GuestTable::Saved &)> &matches) const;

    std::vector<Saved> m_games;
};

} // namespace play
