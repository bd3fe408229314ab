#pragma once

#include "gobang/lan/guest_session.h"
#include "gobang/lan/host_session.h"

#include <deque>
#include <random>

namespace simulation {

/// Bugs to plant in the glue around the sessions, which the checks must catch.
enum class Bug : std::uint8_t { None, HostSavesLate, GuestForgetsToken, StateGetsLost };

/// A host, a guest and two spectators in virtual time, on a network that delays, splits, cuts and
/// goes silent, while both players act at random and programs are killed and restarted.
class World
{
public:
    World(std::uint32_t seed, Bug bug);

    /// What went wrong, if anything.
    std::optional<QString> run();
    int movesConfirmed() const { return m_movesConfirmed; }

private:
    /// Bytes, or with none the end of the stream.
    struct Packet
    {
        lan::Instant arrival;
        QByteArray bytes;
    };

    struct Connection
    {
        std::size_t client = 0;
        lan::Instant opensAt;
        bool isOpen = false;
        bool isSilent = false; ///< Nothing gets through, and neither end is told.
        bool hostHolds = false;
        std::deque<Packet> toHost{};
        std::deque<Packet> toClient{};
    };

    struct Client
    {
        lan::Ticket ticket;
        std::optional<lan::GuestSession> session{};
        std::optional<std::size_t> connection{};
    };

    bool chance(int oneIn) { return m_random() % oneIn == 0; }
    void tick(bool isStormy);
    void misbehave();
    void restartHost();
    void restartClient(Client &client);
    std::optional<gobang::Action> pickAction(const gobang::MatchState &state, gobang::Seat seat);
    void act();
    void carry(std::size_t index);
    void enqueue(std::deque<Packet> &queue, QByteArray bytes);
    void flushHost();
    void flushClient(Client &client);
    void hangUp(Client &client);
    void witness(const gobang::MatchState &state);
    void checkAgreement();

    std::mt19937 m_random;
    Bug m_bug;
    lan::Instant m_time{std::chrono::hours(1)};
    lan::HostedTable m_disk = lan::HostedTable::create("host");
    std::optional<lan::HostSession> m_host;
    std::vector<Client> m_clients;
    std::deque<Connection> m_connections;
    /// Every game that anyone was shown, by revision.
    std::map<gobang::Revision, gobang::Game> m_shown;
    gobang::MatchState m_lastAtHost;
    int m_movesConfirmed = 0;
    std::optional<QString> m_failure;
};

} // namespace simulation
