#include "gobang/gomocup/brain.h"

#include "gobang/engine/openings.h"
#include "gobang/gomocup/notation.h"

using namespace gobang;
using namespace std::chrono_literals;

namespace gomocup {
namespace {

constexpr Colour own = Colour::Black;
constexpr Colour opponent = Colour::White;
constexpr int maxThreads = 64;
/// An error of this much in each evaluation, about 1% in the chances, decides between near equals.
constexpr engine::Score varietyNoise = 8;

/// Leaves part of the memory limit for the program itself, its weights and its threads.
std::size_t hashBytesWithin(qint64 maxMemory)
{
    const std::size_t usual = engine::Engine::Options().hashBytes;
    constexpr qint64 reserve = 32 << 20;
    return maxMemory <= 0 ? usual : std::clamp<qint64>(maxMemory - reserve, 1 << 16, usual);
}

/// Converts own and opposing stones to real colours: the side to move is Black unless it has fewer
/// stones.
Start positionOf(const Board &stones, Rule rule)
{
    int ownStones = 0;
    stones.forEachPoint([&](Point point) { ownStones += stones.at(point) == own ? 1 : 0; });
    Start position{Board(stones.size()), rule,
                   2 * ownStones < stones.stoneCount() ? Colour::White : Colour::Black};
    stones.forEachPoint([&](Point point) {
        if (const auto owner = stones.at(point))
            position.board.place(point, owner == own ? position.toMove : opposite(position.toMove));
    });
    return position;
}

void swapOwners(Board &stones)
{
    stones.forEachPoint([&](Point point) {
        if (const auto owner = stones.at(point))
            stones.set(point, opposite(*owner));
    });
}

} // namespace

Brain::~Brain()
{
    if (m_pendingReply.valid() && m_pendingReply.wait_for(500ms) != std::future_status::ready)
        m_stop.request_stop();
}

bool Brain::handle(const QByteArray &line)
{
    const QByteArray words = line.simplified();
    const qsizetype space = words.indexOf(' ');
    const QByteArray command = words.left(space < 0 ? words.size() : space).toUpper();
    if (command == "END")
        return false;
    if (words.isEmpty())
        return true;
    if (command == "YXSTOP")
        m_stop.request_stop();
    if (m_pendingReply.valid())
        m_pendingReply.get();
    m_stop = {};
    m_skipsPoints = m_skipsPoints && (command == "DONE" || !parseNumbers(words).isEmpty());
    if (m_skipsPoints)
        return true;

    if (m_listing && command == "DONE")
        finishListing();
    else if (m_listing)
        addToListing(words);
    else if (command.startsWith("YX"))
        handleYixinCommand(command);
    else
        handleCommand(command, words.mid(command.size() + 1));
    return true;
}

void Brain::handleCommand(const QByteArray &command, const QByteArray &argument)
{
    static const QByteArrayList gameCommands{"RESTART", "BEGIN", "TURN", "TAKEBACK"};
    if (command == "INFO") {
        const QByteArrayList fields = argument.split(' ');
        bool isNumber = false;
        if (const qint64 value = fields.last().toLongLong(&isNumber); isNumber)
            setInfo(fields.first().toLower(), value);
    } else if (command == "ABOUT") {
        m_output(R"(name="Trivium", version=")" TRIVIUM_VERSION
                 R"(", author="The Trivium authors")");
    } else if (command == "START" || command == "RECTSTART") {
        start(argument);
    } else if (command == "BOARD" || command == "SWAP2BOARD") {
        startListing(command);
    } else if (!gameCommands.contains(command)) {
        m_output("UNKNOWN command " + command.left(40));
    } else if (!m_board) {
        m_output("ERROR no game has been started");
    } else {
        handleGameCommand(command, argument);
    }
}

void Brain::handleGameCommand(const QByteArray &command, const QByteArray &argument)
{
    if (command == "RESTART")
        start(QByteArray::number(m_board->size()));
    else if (command == "BEGIN")
        think([this] { return makeMove(); });
    else if (command == "TURN")
        turn(argument);
    else
        takeBack(argument);
}

void Brain::handleYixinCommand(const QByteArray &command)
{
    static const QByteArrayList swap2Steps{"YXSWAP2STEP1", "YXSWAP2STEP2", "YXSWAP2STEP3"};
    m_isYixinBoard = m_reportsDetail = true;
    if (command == "YXBOARD") {
        startListing(command);
    } else if (command == "YXSHOWINFO") {
        m_output("MESSAGE INFO MAX_THREAD_NUM " + QByteArray::number(maxThreads));
    } else if (command == "YXHASHCLEAR") {
        m_player.reset();
    } else if (command == "YXSTOP") {
        // The search has ended by now, and its move is the reply.
    } else if (command != "YXSHOWFORBID" && !swap2Steps.contains(command)) {
        // Yixin-Board shows this without its first word.
        m_output("UNKNOWN command " + command.left(40) + " is not supported by Trivium");
        m_skipsPoints = true;
    } else if (!m_board) {
        m_output("ERROR no game has been started");
    } else if (command == "YXSHOWFORBID") {
        m_output("FORBID " + forbiddenPoints() + '.');
    } else {
        takeYixinSwap2Step(command.right(1).toInt());
    }
}

void Brain::start(const QByteArray &size)
{
    const QList<int> sides =
        parseNumbers(size.contains(',') ? size : QByteArray(size).replace(' ', ','));
    if (sides.isEmpty() || sides.first() != sides.last()
        || !isPlayable(Rule::Freestyle, sides.first())) {
        m_output("ERROR the board must be square, from 9 to 20");
        return;
    }
    // A new game has the whole clock again, unless the manager says otherwise. Yixin-Board sends
    // the time left and then starts a game for every move.
    if (std::exchange(m_board, Board(sides.first())) && !m_isTimeLeftNews)
        m_timeLeft.reset();
    preparePlayer();
    m_output("OK");
}

void Brain::setInfo(const QByteArray &key, qint64 value)
{
    constexpr qint64 day = std::chrono::milliseconds(24h).count();
    engine::Engine::Options options = m_options;
    if (key == "timeout_turn")
        m_turnTime = std::clamp<qint64>(value, 0, day);
    else if (key == "timeout_match")
        m_matchTime = value;
    else if (key == "time_left")
        m_timeLeft = value;
    else if (key == "show_detail")
        m_reportsDetail = value > 0;
    else if (key == "seed")
        m_random.seed(static_cast<quint32>(value));
    else if (key == "max_memory")
        options.hashBytes = hashBytesWithin(value);
    else if (key == "network")
        options.evaluation =
            value == 0 ? engine::Evaluation::Classical : engine::Evaluation::Network;
    else if (key == "thread_num")
        m_threads = static_cast<int>(std::clamp<qint64>(value, 1, maxThreads));
    else if (key == "max_node")
        m_maxNodes = value;
    else if (key == "max_depth")
        m_maxDepth = value;
    else if (key == "rule")
        m_rule = ruleForCode(value);
    else if (key == "level")
        m_level = static_cast<int>(std::clamp<qint64>(value, engine::minLevel, engine::maxLevel));
    m_isTimeLeftNews |= key == "time_left";
    m_variesMoves |= key == "seed";
    if (options != std::exchange(m_options, options))
        m_player.reset();
}

void Brain::turn(const QByteArray &point)
{
    const auto place = pointOf(point);
    if (!place || !m_board->isFree(*place)) {
        m_output("ERROR that is not a free point");
        return;
    }
    // Under an unknown rule the request is refused, and must leave no stone.
    if (m_rule)
        m_board->place(*place, opponent);
    think([this] { return makeMove(); });
}

void Brain::takeBack(const QByteArray &point)
{
    const auto place = pointOf(point);
    if (!place || !m_board->at(*place)) {
        m_output("ERROR there is no stone on that point");
        return;
    }
    m_isOwnTurn = m_board->at(*place) == own;
    m_board->remove(*place);
    m_output("OK");
}

void Brain::startListing(const QByteArray &command)
{
    m_listing = Listing{command, Board(m_board ? m_board->size() : Board::maxSize)};
}

void Brain::addToListing(const QByteArray &line)
{
    Board &board = m_listing->board;
    QList<int> numbers = parseNumbers(line);
    // Swap2's stones alternate from Black, and it is White who has to answer them.
    if (m_listing->isSwap2())
        numbers << (board.stoneCount() % 2 == 0 ? 2 : 1);
    const Point point = pointAt(numbers.value(0), numbers.value(1), board.size());
    if (numbers.size() != 3 || (numbers[2] != 1 && numbers[2] != 2) || !board.isFree(point))
        m_listing->isFaulty = true;
    else
        board.place(point, numbers[2] == 1 ? own : opponent);
}

void Brain::finishListing()
{
    const Listing listing = *std::exchange(m_listing, std::nullopt);
    const int stones = listing.board.stoneCount();
    if (!m_board) {
        m_output("ERROR no game has been started");
    } else if (listing.isFaulty
               || (listing.isSwap2() && stones != 0 && stones != 3 && stones != 5)) {
        m_output("ERROR that is not a possible list of stones");
    } else {
        m_board = listing.board;
        m_isOwnTurn = true;
        if (listing.command != "YXBOARD")
            think([this, listing] { return listing.isSwap2() ? makeOpening() : makeMove(); });
    }
}

/// Each point that is forbidden to the side to move has two digits for each coordinate.
QByteArray Brain::forbiddenPoints() const
{
    Board stones = *m_board;
    if (!m_isOwnTurn)
        swapOwners(stones);
    const Game game(positionOf(stones, m_rule.value_or(Rule::Freestyle)));
    QByteArray digits;
    stones.forEachPoint([&](Point point) {
        if (game.outcome() || !stones.isFree(point) || !game.check(point))
            return;
        for (const QByteArray &coordinate : toText(point, stones.size()).split(','))
            digits += coordinate.rightJustified(2, '0');
    });
    return digits;
}

void Brain::report(const engine::Answer &answer) const
{
    QByteArray value = QByteArray::number(answer.score);
    if (engine::isDecided(answer.score))
        value = (answer.score > 0 ? "+M" : "-M")
                + QByteArray::number(engine::winIn(0) - std::abs(answer.score));
    QByteArray text = "MESSAGE depth " + QByteArray::number(answer.depth) + " value " + value
                      + " nodes " + QByteArray::number(static_cast<qulonglong>(answer.nodes))
                      + " line";
    const int size = m_board->size();
    for (const Point point : answer.line)
        text += ' ' + (m_isYixinBoard ? toYixinLabel(point, size) : toText(point, size));
    m_output(text);
}

std::optional<Point> Brain::pointOf(const QByteArray &text) const
{
    const QList<int> numbers = parseNumbers(text);
    return numbers.size() == 2 ? std::optional(pointAt(numbers[0], numbers[1], m_board->size()))
                               : std::nullopt;
}

void Brain::preparePlayer()
{
    if (!m_player)
        m_player.emplace(m_options).prepare();
}

engine::Limits Brain::limits()
{
    using std::chrono::milliseconds;
    const auto used = std::chrono::round<milliseconds>(std::chrono::steady_clock::now() - m_asked);
    std::optional<milliseconds> left;
    if (m_matchTime > 0 || (m_matchTime < 0 && m_timeLeft))
        left =
            milliseconds(std::clamp<qint64>(m_timeLeft.value_or(m_matchTime), 0, INT32_MAX)) - used;
    engine::Limits result = engine::limitsForClock(milliseconds(m_turnTime) - used, left);
    if (m_maxNodes > 0)
        result.nodes = m_maxNodes;
    if (m_maxDepth > 0)
        result.depth = static_cast<int>(std::min<qint64>(m_maxDepth, result.depth));
    result.threads = m_threads;
    result.seed = m_random();
    result.noise = m_variesMoves ? varietyNoise : 0;
    return result;
}

void Brain::think(const std::function<QByteArray()> &job)
{
    if (!m_rule)
        return m_output("ERROR the Caro rule is not supported");
    m_asked = std::chrono::steady_clock::now();
    m_isTimeLeftNews = false;
    m_pendingReply = std::async(std::launch::async, [this, job] {
        preparePlayer();
        const QByteArray reply = job();
        // The engine keeps its own clock, in case the manager sends the game's time only once.
        if (m_timeLeft || m_matchTime > 0) {
            const auto used = std::chrono::steady_clock::now() - m_asked;
            m_timeLeft = std::max<qint64>(m_timeLeft.value_or(m_matchTime), 0)
                         - std::chrono::ceil<std::chrono::milliseconds>(used).count();
        }
        m_output(reply);
    });
}

QByteArray Brain::makeMove()
{
    Move move = m_player->chooseMove(
        positionOf(*m_board, *m_rule), m_level, limits(), m_stop.get_token(),
        m_reportsDetail ? std::bind_front(&Brain::report, this) : engine::Progress());
    // The protocol has no pass, so with only forbidden points left one of them has to do.
    m_board->forEachPoint([&](Point point) {
        if (!move && m_board->isFree(point))
            move = point;
    });
    if (!move)
        return "ERROR the board is full";
    m_board->place(*move, own);
    m_isOwnTurn = false;
    return toText(*move, m_board->size());
}

QByteArray Brain::makeOpening()
{
    if (m_board->stoneCount() == 0)
        return layThreeStones().join(' ');
    engine::Limits half = limits();
    *half.time /= 2;
    return swapIfBetter(half) ? "SWAP" : makeMove();
}

QByteArrayList Brain::layThreeStones()
{
    QByteArrayList points;
    for (int stone = 0; stone < 3; ++stone) {
        const Point point =
            engine::chooseEvenStone(positionOf(*m_board, *m_rule), limits(), m_stop.get_token());
        m_board->place(point, own);
        points << toText(point, m_board->size());
        if (stone < 2)
            swapOwners(*m_board);
    }
    return points;
}

bool Brain::swapIfBetter(const engine::Limits &limits)
{
    const Start position = positionOf(*m_board, *m_rule);
    if (m_player->chooseColour(position, m_level, limits, m_stop.get_token()) == position.toMove)
        return false;
    swapOwners(*m_board);
    return true;
}

/// Step 1 lays three stones, and steps 2 and 3 choose a colour on three and on five.
void Brain::takeYixinSwap2Step(int step)
{
    think([this, step]() -> QByteArray {
        const QByteArray prefix = "MESSAGE SWAP2 ";
        if (step > 1)
            return prefix + (step == 2 ? "SWAP1 " : "SWAP2 ")
                   + (swapIfBetter(limits()) ? "YES" : "NO");
        m_board = Board(m_board->size());
        QByteArrayList lines;
        for (QByteArray &point : layThreeStones())
            lines << prefix + "MOVE" + QByteArray::number(lines.size() + 1) + ' '
                         + point.replace(',', ' ');
        m_output(lines[0]);
        m_output(lines[1]);
        return lines[2];
    });
}

} // namespace gomocup
