#include "gobang/play/guest_table.h"

#include "gobang/rules/names.h"

using namespace gobang;

namespace play {

std::optional<GuestTable::Saved> GuestTable::fromContext(const QJsonObject &context)
{
    const auto endpoint = lan::parseEndpoint(context["address"].toString());
    const bool isSpectator = context["role"] == "spectator";
    if (!endpoint || (context["role"] != "guest" && !isSpectator))
        return std::nullopt;
    return Saved{
        *endpoint,
        {{context["name"].toString(), isSpectator ? lan::Role::Spectator : lan::Role::Player,
          context["token"].toString(), context["code"].toString()},
         context["table"].toString()},
        context["game"].toInteger(),
        colourNames.parse(context["colour"].toString().toStdString())};
}

GuestTable::GuestTable(const Saved &where, const lan::Network &network)
    : m_client(where.endpoint, where.ticket, network)
{
    connect(&m_client, &lan::Client::changed, this, &Table::changed);
    connect(&m_client, &lan::Client::refused, this, [this](const lan::Error &error) {
        if (const auto *refusal = std::get_if<Refusal>(&error.cause))
            emit refused(lan::guestSeat, *refusal);
    });
}

QString GuestTable::nameOf(Seat seat) const
{
    const lan::Hello &own = m_client.session().ticket().hello;
    return seat == lan::guestSeat && own.role == lan::Role::Player ? own.name
                                                                   : tableState().names[seat];
}

void GuestTable::submit([[maybe_unused]] Seat seat, const Action &action)
{
    Q_ASSERT(seat == lan::guestSeat);
    if (std::holds_alternative<action::PutStep>(action))
        emit moveSubmitted();
    m_client.send(action);
}

QJsonObject GuestTable::context() const
{
    if (m_client.session().link() != lan::Link::Connected)
        return {};
    const lan::Ticket &ticket = m_client.session().ticket();
    return {{"role", ticket.hello.role == lan::Role::Player ? "guest" : "spectator"},
            {"address", m_client.endpoint().toFullText()},
            {"table", ticket.table},
            {"name", ticket.hello.name},
            {"code", ticket.hello.code},
            {"token", ticket.hello.token},
            {"colour", colourNames.of(state().colourOf(lan::guestSeat))},
            {"game", qint64{state().gameNumber}},
            {"revision", qint64{state().revision}}};
}

} // namespace play
