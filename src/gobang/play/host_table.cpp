#include "gobang/play/host_table.h"

#include "gobang/play/browser_guests.h"

#include <QJsonArray>

using namespace gobang;

namespace play {

std::optional<HostTable::Saved> HostTable::fromContext(const QJsonObject &context)
{
    const auto state = lan::readTableState(context["state"].toObject(), now());
    if (!state || context["role"] != "host")
        return std::nullopt;
    Saved saved{{context["table"].toString(), context["code"].toString(),
                 context["token"].toString(), *state},
                static_cast<quint16>(context["port"].toInt(lan::defaultPort)),
                static_cast<quint16>(context["webPort"].toInt())};
    // It may be a long while before the user reopens the table.
    if (auto &clocks = saved.table.state.match.clocks)
        clocks->running.reset();
    for (const auto &value : context["formerGuests"].toArray()) {
        const QJsonObject guest = value.toObject();
        if (const auto game = lan::readTableState(guest["lastGame"].toObject(), {}))
            saved.table.formerGuests.push_back({guest["token"].toString(), *game});
    }
    return saved;
}

HostTable::HostTable(lan::HostedTable table) : m_server(std::move(table))
{
    connect(&m_server, &lan::Server::changed, this, &Table::changed);
}

HostTable::~HostTable()
{
    // The browsers leave as they are destroyed, which is no change to report.
    m_server.disconnect(this);
}

void HostTable::submit(Seat seat, const Action &action)
{
    Q_ASSERT(seat == lan::hostSeat);
    std::optional<Refusal> refusal;
    m_server.drive(
        [&](lan::HostSession &session, Instant time) { refusal = session.act(action, time); });
    if (refusal)
        emit refused(seat, *refusal);
}

QJsonObject HostTable::context() const
{
    const lan::HostedTable &table = m_server.session().table();
    lan::TableState state = table.state;
    // Spectators come and go; that is no reason to write a file.
    state.spectators = 0;
    QJsonArray formerGuests;
    for (const lan::FormerGuest &guest : table.formerGuests)
        formerGuests << QJsonObject{{"token", guest.token},
                                    {"lastGame", toJson(guest.lastGame, {})}};
    return {{"role", "host"},
            {"formerGuests", formerGuests},
            {"table", table.id},
            {"code", table.code},
            {"token", table.guestToken},
            {"port", m_server.port()},
            {"webPort", m_browsers ? m_browsers->server().endpoint().port : 0},
            {"state", toJson(state, state.match.clocks ? state.match.clocks->since : Instant())}};
}

std::optional<lan::Server::ListenError> HostTable::letBrowsersIn(const lan::Network &network,
                                                                 quint16 firstPort)
{
    // A port that the user named is the table's own.
    lan::Network forPage = network;
    if (forPage.port != 0 || firstPort != web::defaultPort)
        forPage.port.reset();
    auto browsers = std::make_unique<BrowserGuests>(m_server);
    if (auto error = browsers->server().listen(forPage, firstPort))
        return error;
    m_browsers = std::move(browsers);
    emit changed();
    return std::nullopt;
}

void HostTable::shutOutBrowsers()
{
    m_browsers.reset();
    emit changed();
}

QStringList HostTable::webAddresses() const
{
    return m_browsers ? m_browsers->server().addresses() : QStringList();
}

} // namespace play
