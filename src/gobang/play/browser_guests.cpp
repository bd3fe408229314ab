#include "gobang/play/browser_guests.h"

#include "gobang/records/match_json.h"

#include <QDateTime>

using web::Response;
using web::Status;

namespace play {

BrowserGuests::BrowserGuests(lan::Server &table)
    : m_table(table),
      m_version(QDateTime::currentMSecsSinceEpoch()),
      m_server(std::bind_front(&Api::handle, this))
{
    connect(&table, &lan::Server::changed, this, &BrowserGuests::announceChange);
}

BrowserGuests::~BrowserGuests()
{
    m_isClosed = true;
    announceChange();
    m_table.disconnect(this);
    for (const auto &guest : std::exchange(m_guests, {})) {
        if (guest->peer)
            m_table.detach(*guest->peer);
    }
}

void BrowserGuests::join(const QJsonObject &body, const web::Reply &reply)
{
    const bool plays = body["role"] != "spectator";
    const auto guest = std::make_shared<Guest>(
        Guest{{body["name"].toString(), plays ? lan::Role::Player : lan::Role::Spectator}});
    connectGuest(guest);
    if (!guest->peer)
        return reply.send(Response::refusal(Status::Conflict, "full"));

    if (m_guests.size() > 2 * lan::maxSpectators)
        m_guests.removeIf([](const auto &each) { return !each.value()->peer; });
    // A player's token is the table's own, which the autosave keeps.
    const QByteArray token = plays ? guest->hello.token.toLatin1() : newToken();
    m_guests[keyOf(token)] = guest;
    if (plays)
        send(*guest, gobang::action::Play{proposal()});
    sendToken(token, reply);
}

bool BrowserGuests::admit(const Key &key)
{
    const QString token = hosted().guestToken;
    if (!m_guests.contains(key) && !token.isEmpty() && key == keyOf(token.toLatin1()))
        m_guests[key] = std::make_shared<Guest>(
            Guest{{hosted().state.names[lan::guestSeat], lan::Role::Player, token}});
    const std::shared_ptr<Guest> guest = m_guests.value(key);
    if (guest && !guest->peer && !guest->isDismissed)
        connectGuest(guest);
    return guest && guest->peer;
}

std::optional<qint64> BrowserGuests::versionOf(const Key &key) const
{
    const bool counts = m_guests.contains(key) && (m_isClosed || !m_guests[key]->isDismissed);
    return counts ? std::optional(m_version) : std::nullopt;
}

QJsonObject BrowserGuests::stateOf(const Key &key) const
{
    const Guest &guest = *m_guests[key];
    const bool plays = guest.hello.role == lan::Role::Player;
    QJsonObject activity = lan::viewOf(
        hosted().state, plays ? std::optional(lan::guestSeat) : std::nullopt, gobang::now());
    activity["proposal"] = records::toJson(proposal());
    return {{"version", m_version}, {"seq", guest.seq},     {"name", guest.hello.name},
            {"paused", false},      {"closed", m_isClosed}, {"isTable", true},
            {"activityNumber", 1},  {"activity", activity}};
}

void BrowserGuests::act(const Key &key, const QJsonObject &action, const web::Reply &reply)
{
    const std::shared_ptr<Guest> guest = m_guests[key];
    const qint64 seq = action["seq"].toInteger();
    if (seq <= guest->seq)
        return sendState(key, reply);
    if (action["type"] == "LEAVE") {
        guest->isDismissed = true;
        send(*guest, lan::Bye());
        return sendState(key, reply);
    }
    const std::optional<gobang::Action> read = lan::readAction(action);
    if (!read)
        return reply.send(Response::refusal(Status::BadRequest, "malformed"));
    send(*guest, *read);
    if (guest->refusal)
        return reply.send(Response::refusal(Status::Conflict, guest->refusal));
    guest->seq = seq;
    sendState(key, reply);
}

/// The table answers before this returns. The code has been checked already.
void BrowserGuests::connectGuest(const std::shared_ptr<Guest> &guest)
{
    guest->hello.code = code();
    guest->peer = m_table.attach(std::bind_front(&BrowserGuests::receive, this, guest));
    send(*guest, guest->hello);
}

void BrowserGuests::send(Guest &guest, const lan::Message &message)
{
    guest.refusal = nullptr;
    m_table.drive([peer = *guest.peer, &message](lan::HostSession &session, gobang::Instant time) {
        session.received(peer, lan::toLine(message), time);
    });
}

void BrowserGuests::receive(const std::shared_ptr<Guest> &guest,
                            const lan::HostSession::Delivery &delivery)
{
    if (delivery.thenClose)
        guest->peer.reset();
    std::visit(lan::Overloaded{
                   [&](const lan::Welcome &welcome) { guest->hello.token = welcome.token; },
                   [&](const lan::Error &error) { guest->refusal = error.code(); },
                   // The table then notices a page that has gone silent, as it does a lost link.
                   [&](const lan::Ping &) {
                       if (guest->peer && isPresent(m_guests.key(guest)))
                           send(*guest, lan::Pong());
                   },
                   [&](const lan::Bye &bye) {
                       guest->isDismissed = true;
                       m_isClosed = m_isClosed || bye.reason == lan::ByeReason::Closed;
                       announceChange();
                   },
                   [](const auto &) {}},
               lan::parseMessage(delivery.bytes, gobang::now()));
}

/// This is the game that the guest would ask for: the host's wish, and then a rematch.
gobang::Terms BrowserGuests::proposal() const
{
    const lan::TableState &state = hosted().state;
    return state.match.phase() == gobang::Phase::Waiting ? state.proposedTerms.mirrored()
                                                         : state.match.rematchFor(lan::guestSeat);
}

void BrowserGuests::announceChange()
{
    ++m_version;
    answerPolls();
}

} // namespace play
