#pragma once

#include "gobang/lan/client.h"
#include "gobang/play/table.h"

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
        std::int64_t game = 0;
        /// The first release did not save it.
        std::optional<gobang::Colour> colour{};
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

signals:
    /// This user has tried a move.
    void moveSubmitted();

private:
    lan::Client m_client;
};

} // namespace play
