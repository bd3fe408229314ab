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
    if (own.opening != Opening::Free)
        part = own.colour == Colour::Black ? tr("You open.") : tr("They open.");
    return tr("%1 offers a game: %2. %3").arg(author, GobangWords::summary(own), part);
}

NetworkWords::TableCard NetworkWords::table(const play::LobbyModel::ListedTable &listed,
                                            bool watchesOnly)
{
    const lan::Announcement &table = listed.announcement;
    TableCard card{nameOrStandIn(table.name),
                   GobangWords::summary(table.terms.value_or(Terms{table.rule, table.size})),
                   {},
                   tr("Watch")};
    if (!table.guestName.isEmpty())
        card.players += " – " + table.guestName;

    QStringList details;
    if (table.terms && !table.terms->clock)
        card.terms += " · " + tr("no clock");
    if (table.terms && table.terms->opening != Opening::Free)
        details << (table.terms->colour == Colour::Black ? tr("The host opens")
                                                         : tr("The guest opens"));
    else if (table.terms)
        details << tr("The host plays %1").arg(GobangWords::colour(table.terms->colour));
    if (table.spectators > 0)
        details << tr("%n watching", nullptr, *table.spectators);
    if (table.hasCode && !listed.holdsOwnSeat)
        details << tr("needs a code");
    card.detail = details.join(" · ");

    if (listed.isGone)
        card.action = tr("Closed");
    else if (listed.holdsOwnSeat)
        card.action = tr("Back to your game");
    else if (table.isSeatFree && !watchesOnly)
        card.action = tr("Take the seat");
    return card;
}

QString NetworkWords::nameOrStandIn(const QString &name)
{
    return name.isEmpty() ? tr("Someone") : name;
}

} // namespace gui
