#pragma once

#include "gobang/engine/player.h"

#include <QByteArrayList>
#include <QRandomGenerator>

#include <functional>
#include <future>

namespace gomocup {

/// The engine's end of the Gomocup protocol, which calls an engine a "brain". It searches on its
/// own thread, so that END and YXSTOP are handled at once; any other command waits for the search.
/// The commands that start with YX are Yixin-Board's.
class Brain
{
public:
    /// Gets each reply, without a line ending, on either thread but never on two at once.
    using Output = std::function<void(const QByteArray &)>;

    explicit Brain(Output output) : m_output(std::move(output)) {}
    /// Lets a running search go on for half a second, and then stops it and sends its best move so
    /// far.
    ~Brain();
    Q_DISABLE_COPY_MOVE(Brain)

    /// Returns false after END.
    bool handle(const QByteArray &line);

private:
    /// The stones of a BOARD, YXBOARD or SWAP2BOARD command, collected until DONE.
    struct Listing
    {
        QByteArray command;
        gobang::Board board;
        bool isFaulty = false;

        bool isSwap2() const { return command == "SWAP2BOARD"; }
    };

    void handleCommand(const QByteArray &command, const QByteArray &argument);
    void handleGameCommand(const QByteArray &command, const QByteArray &argument);
    void handleYixinCommand(const QByteArray &command);
    void start(const QByteArray &size);
    void setInfo(const QByteArray &key, qint64 value);
    void turn(const QByteArray &point);
    void takeBack(const QByteArray &point);
    void startListing(const QByteArray &command);
    void addToListing(const QByteArray &line);
    void finishListing();

    QByteArray forbiddenPoints() const;
    void report(const engine::Answer &answer) const;
    std::optional<gobang::Point> pointOf(const QByteArray &text) const;
    void preparePlayer();
    engine::Limits limits();
    void think(const std::function<QByteArray()> &job);
    QByteArray makeMove();
    QByteArray makeOpening();
    QByteArrayList layThreeStones();
    bool swapIfBetter(const engine::Limits &limits);
    void takeYixinSwap2Step(int step);

    Output m_output;
    /// The protocol names no colours: here Black is the engine, and White its opponent.
    std::optional<gobang::Board> m_board;
    std::optional<Listing> m_listing;
    bool m_isOwnTurn = true;
    std::optional<gobang::Rule> m_rule = gobang::Rule::Freestyle;
    /// A manager that has not asked for more gets one line for a move.
    bool m_reportsDetail = false;
    bool m_isYixinBoard = false;
    /// An unknown YX command may be followed by points and DONE, which need no reply of their own.
    bool m_skipsPoints = false;
    bool m_variesMoves = false;
    int m_level = engine::maxLevel;
    qint64 m_turnTime = 5000;
    qint64 m_matchTime = -1;
    std::optional<qint64> m_timeLeft;
    bool m_isTimeLeftNews = false; ///< The manager has sent it since the last move.
    qint64 m_maxNodes = 0;
    qint64 m_maxDepth = 0;
    int m_threads = 1;
    engine::Engine::Options m_options;
    std::optional<engine::Player> m_player; ///< It is rebuilt when the options change.
    /// The move's time runs from this request, which may come before the player is ready.
    std::chrono::steady_clock::time_point m_asked;
    /// The seed is fixed until the manager gives one, so that a run with a node limit can be
    /// repeated.
    QRandomGenerator m_random{1};
    std::stop_source m_stop;
    std::future<void> m_pendingReply;
};

} // namespace gomocup
