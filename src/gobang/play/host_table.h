#pragma once

#include "gobang/lan/server.h"
#include "gobang/play/table.h"

namespace play {

/// A table on the network, as its host has it.
class HostTable : public Table
{
    Q_OBJECT

public:
    /// What context() saved.
    struct Saved
    {
        lan::HostedTable table;
        quint16 port = lan::defaultPort;
    };

    static std::optional<Saved> fromContext(const QJsonObject &context);

    explicit HostTable(lan::HostedTable table);

    const gobang::MatchState &state() const override { return tableState().match; }
    QString nameOf(gobang::Seat seat) const override { return tableState().names[seat]; }
    /// Only the host's seat acts here.
    void submit(gobang::Seat seat, const gobang::Action &action) override;
    QJsonObject context() const override;

    const lan::TableState &tableState() const { return m_server.session().table().state; }
    lan::Server &server() { return m_server; }

private:
    lan::Server m_server;
};

} // namespace play
