#pragma once

#include "lan/client.h"
#include "play/table.h"

namespace play {

/// A table on another computer, as a guest or a spectator sees it.
class GuestTable : public Table
{
    Q_OBJECT

public:
    /// What context() saved.
    struct Saved
    {
        lan::Endpoint endpoint;
        lan::Ticket ticket;
    };

    static std::optional<Saved> fromContext(const QJsonObject &context);

    GuestTable(const Saved &where, const lan::Network &network);

    const gobang::MatchState &state() const override { return tableState().match; }
    QString nameOf(gobang::Seat seat) const override;
    /// Only the guest's seat acts here.
    void submit(gobang::Seat seat, const gobang::Action &action) override;
    /// Empty unless the link is up.
    QJsonObject context() const override;

    const lan::TableState &tableState() const { return m_client.session().state(); }
    lan::Client &client() { return m_client; }

private:
    lan::Client m_client;
};

} // namespace play
