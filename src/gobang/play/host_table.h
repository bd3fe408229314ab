#pragma once

#include "gobang/lan/server.h"
#include "gobang/play/table.h"

namespace play {

class BrowserGuests;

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
        /// It is 0 unless browsers were let in.
        quint16 webPort = 0;
    };

    static std::optional<Saved> fromContext(const QJsonObject &context);

    explicit HostTable(lan::HostedTable table);
    ~HostTable() override;

    const gobang::MatchState &state() const override { return tableState().match; }
    QString nameOf(gobang::Seat seat) const override { return tableState().names[seat]; }
    /// Only the host's seat acts here.
    void submit(gobang::Seat seat, const gobang::Action &action) override;
    QJsonObject context() const override;

    const lan::TableState &tableState() const { return m_server.session().table().state; }
    lan::Server &server() { return m_server; }

    /// Serves the page at `firstPort` or the next free one, until shutOutBrowsers().
    std::optional<lan::Server::ListenError> letBrowsersIn(const lan::Network &network,
                                                          quint16 firstPort);
    void shutOutBrowsers();
    /// Returns what a friend might type into a browser. There is nothing unless they are let in.
    QStringList webAddresses() const;

private:
    lan::Server m_server;
    std::unique_ptr<BrowserGuests> m_browsers;
};

} // namespace play
