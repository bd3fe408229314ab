#pragma once

#include "gobang/lan/server.h"
#include "web/api.h"
#include "web/server.h"

namespace play {

/// Lets browsers sit at a hosted table, or watch it. Each is an ordinary peer of the table, for
/// which this speaks the LAN protocol.
class BrowserGuests final : public web::Api
{
    Q_OBJECT

public:
    explicit BrowserGuests(lan::Server &table);
    ~BrowserGuests() override;
    Q_DISABLE_COPY_MOVE(BrowserGuests)

    web::Server &server() { return m_server; }
    QString code() const override { return hosted().code; }

protected:
    QString kind() const override { return "table"; }
    void join(const QJsonObject &body, const web::Reply &reply) override;
    bool admit(const Key &key) override;
    std::optional<qint64> versionOf(const Key &key) const override;
    QJsonObject stateOf(const Key &key) const override;
    void act(const Key &key, const QJsonObject &action, const web::Reply &reply) override;

private:
    struct Guest
    {
        lan::Hello hello;
        /// There is none while the page is silent.
        std::optional<lan::PeerId> peer{};
        qint64 seq = 0;
        /// This is the table's answer to the last message, if that was refused.
        const char *refusal = nullptr;
        bool isDismissed = false;
    };

    const lan::HostedTable &hosted() const { return m_table.session().table(); }
    void connectGuest(const std::shared_ptr<Guest> &guest);
    void send(Guest &guest, const lan::Message &message);
    void receive(const std::shared_ptr<Guest> &guest, const lan::HostSession::Delivery &delivery);
    gobang::Terms proposal() const;
    void announceChange();

    lan::Server &m_table;
    QHash<Key, std::shared_ptr<Guest>> m_guests;
    /// It starts from the date, so that it does not fall when a table is opened again.
    qint64 m_version;
    bool m_isClosed = false;
    web::Server m_server;
};

} // namespace play
