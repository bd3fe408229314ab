// Feeds an announcement to its parser, or a stream to a host and to a guest in mid-game.

#include "gobang/lan/guest_session.h"
#include "gobang/lan/host_session.h"

using namespace lan;

namespace {

void feedAnnouncement(const QByteArray &bytes)
{
    const auto announcement = parseAnnouncement(bytes);
    if (announcement && parseAnnouncement(toDatagram(*announcement)) != announcement)
        qFatal("An announcement does not survive being sent on");
}

void feedSessions(const QByteArray &bytes)
{
    const Instant time(std::chrono::hours(1));
    HostSession host(HostedTable::create("host"), time);
    GuestSession guest({{"guest"}}, time);
    const auto exchange = [&](GuestSession &listener) {
        host.received(PeerId{1}, listener.takeOutput().bytes, time);
        for (const HostSession::Delivery &delivery : host.takeOutput().deliveries) {
            if (delivery.peer == PeerId{1})
                listener.received(delivery.bytes, time);
        }
    };
    host.connected(PeerId{1}, "a", time);
    guest.connected(time);
    exchange(guest);
    GuestSession deceived = guest;
    deceived.received(bytes + '\n', time);

    // The host agrees to everything, so that the stream gets far into a game.
    host.connected(PeerId{2}, "b", time);
    host.received(PeerId{2}, bytes + '\n', time);
    for (const QByteArray &line : bytes.split('\n')) {
        host.received(PeerId{1}, line + '\n', time);
        if (const auto &offer = host.table().state.match.offer)
            host.act(gobang::action::Agree{offer->id}, time);
    }
    exchange(guest);
    if (guest.link() == Link::Ended && guest.disconnectReason() == DisconnectReason::BadState)
        qFatal("The host sent a STATE that its own guest rejects");
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    if (QByteArray(FUZZ_TARGET) == "announcement")
        feedAnnouncement(bytes);
    else
        feedSessions(bytes);
    return 0;
}
