#include "gomocup/brain.h"

#include "gomocup/notation.h"

using namespace gobang;
using namespace std::chrono_literals;

namespace gomocup {
namespace {

constexpr Colour own = Colour::Black;
constexpr Colour opponent = Colour::White;

/// The real position: whoever is to move has Black unless they have fewer stones.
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
    if (m_thought.valid() && m_thought.wait_for(500ms) != std::future_status::ready)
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
    if (m_thought.valid())
        m_thought.get();

    if (!m_listing)
        handleCommand(command, words.mid(command.size() + 1));
    else if (command == "DONE")
        finishListing();
    else
        addToListing(words);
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
        m_listing = Listing{command != "BOARD", Board(m_board ? m_board->size() : Board::maxSize)};
    } else if (!gameCommands.contains(command)) {
        m_output("UNKNOWN command " + command.left(40));
    } else if (!m_board) {
        m_output("ERROR no game has been started");
    } else if (command == "RESTART") {
        start(QByteArray::number(m_board->size()));
    } else if (command == "BEGIN") {
        think([this] { return makeMove(); });
    } else if (command == "TURN") {
        turn(argument);
    } else {
        takeBack(argument);
    }
}

void Brain::start(const QByteArray &size)
{
    const QList<int> sides = parseNumbers(size);
    if (sides.isEmpty() || sides.first() != sides.last()
        || !isPlayable(Rule::Freestyle, sides.first())) {
        m_output("ERROR the board must be square, from 9 to 20");
        return;
    }
    m_board = Board(sides.first());
    m_output("OK");
}

void Brain::setInfo(const QByteArray &key, qint64 value)
{
    constexpr qint64 day = std::chrono::milliseconds(24h).count();
    if (key == "timeout_turn")
        m_turnTime = std::clamp<qint64>(value, 0, day);
    else if (key == "timeout_match")
        m_matchTime = value;
    else if (key == "time_left")
        m_timeLeft = value;
    else if (key == "max_memory")
        m_maxMemory = value;
    else if (key == "max_node")
        m_maxNodes = value;
    else if (key == "rule")
        m_rule = ruleForCode(value);
    else if (key == "level")
        m_level = static_cast<int>(std::clamp<qint64>(value, engine::minLevel, engine::maxLevel));
}

void Brain::turn(const QByteArray &point)
{
    const auto place = pointOf(point);
    if (!place || !m_board->isFree(*place)) {
        m_output("ERROR that is not a free point");
        return;
    }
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
    m_board->remove(*place);
    m_output("OK");
}

void Brain::addToListing(const QByteArray &line)
{
    Board &board = m_listing->board;
    QList<int> numbers = parseNumbers(line);
    // Swap2's stones alternate from Black, and it is White who has to answer them.
    if (m_listing->isSwap2)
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
    } else if (listing.isFaulty || (listing.isSwap2 && stones != 0 && stones != 3 && stones != 5)) {
        m_output("ERROR that is not a possible list of stones");
    } else {
        m_board = listing.board;
        think([this, listing] { return listing.isSwap2 ? makeOpening() : makeMove(); });
    }
}

std::optional<Point> Brain::pointOf(const QByteArray &text) const
{
    const QList<int> numbers = parseNumbers(text);
    return numbers.size() == 2 ? std::optional(pointAt(numbers[0], numbers[1], m_board->size()))
                               : std::nullopt;
}

engine::Limits Brain::limits() const
{
    engine::Limits result = engine::limitsForLevel(m_level);
    qint64 time = m_turnTime;
    if (m_matchTime > 0 || (m_matchTime < 0 && m_timeLeft))
        time = std::clamp<qint64>(m_timeLeft.value_or(m_matchTime) / 20, 0, time);
    // The rest is for the pipes and for a busy computer.
    result.time =
        std::chrono::milliseconds(std::max<qint64>(0, time - std::min<qint64>(time / 10, 200) - 5));
    if (m_maxNodes > 0)
        result.nodes = m_maxNodes;
    // Clearing a table takes time too, and a short search cannot fill a large one.
    result.hashBytes = std::min<std::size_t>(result.hashBytes, (result.time->count() + 1) << 14);
    if (m_maxMemory > 0)
        result.hashBytes = std::min<std::size_t>(result.hashBytes, m_maxMemory / 4);
    return result;
}

void Brain::think(const std::function<QByteArray()> &job)
{
    m_thought = std::async(std::launch::async, [this, job] { m_output(job()); });
}

QByteArray Brain::makeMove()
{
    Move move =
        engine::chooseMove(positionOf(*m_board, m_rule), limits(), m_random(), m_stop.get_token())
            .move;
    // The protocol has no pass, so with only forbidden points left one of them has to do.
    m_board->forEachPoint([&](Point point) {
        if (!move && m_board->isFree(point))
            move = point;
    });
    if (!move)
        return "ERROR the board is full";
    m_board->place(*move, own);
    return toText(*move, m_board->size());
}

QByteArray Brain::makeOpening()
{
    if (m_board->stoneCount() > 0) {
        const Start position = positionOf(*m_board, m_rule);
        const engine::Answer answer =
            engine::chooseMove(position, limits(), m_random(), m_stop.get_token());
        if (answer.score < 0) {
            swapOwners(*m_board);
            return "SWAP";
        }
        m_board->place(*answer.move, own);
        return toText(*answer.move, m_board->size());
    }

    QByteArrayList points;
    for (int stone = 0; stone < 3; ++stone) {
        const Point point =
            engine::chooseEvenStone(positionOf(*m_board, m_rule), m_random(), m_stop.get_token());
        m_board->place(point, own);
        points << toText(point, m_board->size());
        if (stone < 2)
            swapOwners(*m_board);
    }
    return points.join(' ');
}

} // namespace gomocup
