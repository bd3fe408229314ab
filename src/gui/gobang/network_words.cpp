#include "gui/gobang/network_words.h"

#include "gui/gobang/gobang_words.h"

using namespace gobang;
using lan::DisconnectReason;

namespace gui {

QString NetworkWords::disconnectReason(DisconnectReason reason)
{
    switch (reason) {
    case DisconnectReason::Refused:
        return tr("Nobody is hosting there. Check the address, and that the table is still open.");
    case DisconnectReason::NoAnswer:
        return tr("There is no answer. Check the address and that you are on the same network; a "
                  "firewall on the host’s computer may have to allow Trivium.");
    case DisconnectReason::UnknownHost:
        return tr("No computer has that name. Type the numbers that the host’s screen shows.");
    case DisconnectReason::NotATable:
        return tr(
            "Something answers there, but not a Trivium table. Check the address and the port.");
    case DisconnectReason::Version:
        return tr("The host has another version of Trivium. Use the same on both computers.");
    case DisconnectReason::Full:
        return tr("That table is full. You can try to watch it, or choose another.");
    case DisconnectReason::Code:
        return tr("That table needs the right code. Ask its host, and type it under “Table code”.");
    case DisconnectReason::OtherTable:
        return tr("Your table is gone, and another stands in its place.");
    case DisconnectReason::BadState:
        return tr("The host sent a game that cannot be right, so the link was closed.");
    case DisconnectReason::Closed: return tr("The host has closed the table.");
    case DisconnectReason::Removed: return tr("The host has removed you from the table.");
    case DisconnectReason::Replaced: return tr("You have taken your seat from another window.");
    case DisconnectReason::Left: break;
    }
    return tr("You have left the table.");
}

QString NetworkWords::offer(const Offer &offer, const QString &author)
{
    switch (offer.kind) {
    case Offer::Kind::Undo: return tr("%1 asks to take their last move back.").arg(author);
    case Offer::Kind::Draw: return tr("%1 offers a draw.").arg(author);
    case Offer::Kind::Play: break;
    }
    const Terms own = offer.terms.mirrored();
    QString part = tr("You play %1.").arg(GobangWords::colour(own.colour));
    if (own.opening == Opening::Swap2)
        part = own.colour == Colour::Black ? tr("You open.") : tr("They open.");
    return tr("%1 offers a game: %2. %3").arg(author, GobangWords::summary(own), part);
}

QString NetworkWords::table(const lan::Announcement &announcement, bool holdsOwnSeat)
{
    QString seat =
        announcement.isSeatFree ? tr("seat free: tap to play") : tr("seat taken: tap to watch");
    if (holdsOwnSeat)
        seat = tr("your game: tap to go back");
    QStringList parts{GobangWords::summary({announcement.rule, announcement.size}), seat};
    if (announcement.hasCode && !holdsOwnSeat)
        parts << tr("needs a code");
    return nameOrStandIn(announcement.name) + '\n' + parts.join(" · ");
}

QString NetworkWords::nameOrStandIn(const QString &name)
{
    return name.isEmpty() ? tr("Someone") : name;
}

} // namespace gui
