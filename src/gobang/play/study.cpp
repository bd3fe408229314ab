#include "gobang/play/study.h"

#include <QElapsedTimer>

using namespace gobang;
using records::Record;

namespace play {
namespace {

constexpr std::chrono::milliseconds shortestPause(400);

} // namespace

Study::Study(const records::Archive &archive) : m_file(archive)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(shortestPause);
    connect(&m_pause, &QTimer::timeout, this, &Study::flush);

    if (auto saved = m_file.resume()) {
        m_record = std::move(saved->first);
        moveCursor(saved->second);
        findAnnotatedCopy();
    }
}

Study::~Study()
{
    if (m_pause.isActive())
        flush();
}

void Study::load(Record record, Source source, const QString &path)
{
    records::takeContext(record);
    if (!path.isEmpty() && QFileInfo(path) == QFileInfo(autosave().path()))
        return;
    const bool isReadOnly = record.tree.nodeCount() > maxEditableNodes
                            && m_file.archive().fingerprintsOf(path).isEmpty();
    const StudyFile::Shelved file = isReadOnly
                                        ? StudyFile::Shelved{.isCopy = true}
                                        : m_file.admit(record, path, source == Source::Stored);
    show(std::move(record), file, isReadOnly);
}

void Study::openAnnotatedCopy()
{
    if (auto copy = m_file.takeAnnotatedCopy())
        load(std::move(copy->first), Source::Stored, copy->second);
}

void Study::declineAnnotatedCopy()
{
    m_file.forgetAnnotatedCopy();
    emit changed();
}

bool Study::copyBranch()
{
    std::size_t nodes = tree().pathTo(m_cursor).size();
    tree().walk([&](Node) { ++nodes; }, [](Node) {}, m_cursor);
    const bool isWhole = nodes <= maxEditableNodes;
    const std::size_t depth = tree().pathTo(m_cursor).size() - 1;
    Record copy = isWhole ? m_record.branchAt(m_cursor) : m_record.lineTo(m_lineEnd);
    const Node cursor = copy.tree.pathTo(copy.tree.endOfLine())[depth];
    switchTo(std::move(copy), cursor);
    publish();
    return isWhole;
}

void Study::goTo(Node node)
{
    moveCursor(node);
    m_typing.reset();
    m_pause.start();
    emit changed();
}

Game Study::lineGame() const
{
    Game game = tree().replay(m_lineEnd).game;
    if (const auto recorded = m_record.recordedOutcome();
        recorded && !game.outcome() && m_lineEnd == tree().endOfLine())
        game.conclude(*recorded);
    return game;
}

void Study::goToMove(int count)
{
    // Nodes that hold only notes make no move.
    const std::vector<Node> nodes = line();
    auto node = std::ranges::find(nodes, m_replay.impossible ? *tree().parent(*m_replay.impossible)
                                                             : m_cursor);
    for (int moves = m_replay.game.moveCount(); moves > count && node != nodes.begin(); --node)
        moves -= tree().turn(*node) ? 1 : 0;
    for (int moves = m_replay.game.moveCount(); moves < count && node + 1 != nodes.end();)
        moves += tree().turn(*++node) ? 1 : 0;
    goTo(*node);
}

void Study::step(int count)
{
    const std::vector<Node> nodes = line();
    const auto index = std::ranges::find(nodes, m_cursor) - nodes.begin();
    goTo(nodes[std::clamp<std::ptrdiff_t>(index + count, 0, std::ssize(nodes) - 1)]);
}

void Study::switchVariation(int direction)
{
    if (m_cursor == Node::Root)
        return;
    const std::vector<Node> siblings = tree().children(*tree().parent(m_cursor));
    const auto index = std::ranges::find(siblings, m_cursor) - siblings.begin();
    goTo(siblings[(index + direction + std::ssize(siblings)) % std::ssize(siblings)]);
}

std::optional<Refusal> Study::play(Move move)
{
    if (const auto child = childWith(m_cursor, move)) {
        goTo(*child);
        return std::nullopt;
    }
    if (m_replay.impossible)
        return Refusal::NoGameInProgress;
    if (const auto fault = m_replay.game.check(move))
        return refusalFor(*fault);
    if (mayEdit())
        addTurns({Turn{m_replay.game.toMove(), move}}, true);
    return std::nullopt;
}

bool Study::addLine(const std::vector<Point> &moves)
{
    if (!mayEdit())
        return false;
    std::vector<std::optional<Turn>> turns;
    turns.reserve(moves.size());
    for (Colour colour = m_replay.game.toMove(); const Point move : moves)
        turns.emplace_back(Turn{std::exchange(colour, opposite(colour)), move});
    return addTurns(std::move(turns), false);
}

void Study::toggleMark(const records::Mark &mark)
{
    if (!mayEdit())
        return;
    std::vector<records::Mark> marks = records::marksOf(tree(), m_cursor);
    const bool hasSuch = std::ranges::any_of(marks, [&](const records::Mark &other) {
        return other.point == mark.point && other.shape == mark.shape;
    });
    std::erase_if(marks, [&](const records::Mark &other) { return other.point == mark.point; });
    if (!hasSuch)
        marks.push_back(mark);
    edit(
        [this, node = m_cursor, properties = propertiesWith(marks, tree(), m_cursor)]() mutable {
            std::swap(m_record.tree.editNotes(node).properties, properties);
        },
        m_cursor);
    publish();
}

QString Study::nextLabel(bool isNumber) const
{
    constexpr int letters = 26;
    const std::vector<records::Mark> marks = records::marksOf(tree(), m_cursor);
    for (int index = 0;; ++index) {
        QString label = isNumber ? QString::number(index + 1)
                                 : QString(index / letters + 1, QChar('A' + index % letters));
        if (std::ranges::count(marks, label, &records::Mark::text) == 0)
            return label;
    }
}

void Study::setInfo(const records::GameInfo &info)
{
    if (info == records::GameInfo::of(m_record) || !mayEdit())
        return;
    // The properties go back as they were, since writing the old values could reorder them.
    Record other{GameTree(), info.black, info.white, info.result};
    other.tree.editNotes(Node::Root).properties = tree().notes(Node::Root).properties;
    info.writeTo(other);
    edit(
        [this, other = std::move(other)]() mutable {
            std::swap(m_record.blackName, other.blackName);
            std::swap(m_record.whiteName, other.whiteName);
            std::swap(m_record.result, other.result);
            std::swap(m_record.tree.editNotes(Node::Root).properties,
                      other.tree.editNotes(Node::Root).properties);
        },
        m_cursor);
    publish();
}

void Study::setComment(const QString &comment)
{
    if (!mayEdit())
        return;
    const Typing typing{
        m_cursor, comment.size() - QString::fromStdString(tree().notes(m_cursor).comment).size()};
    if (std::abs(typing.growth) == 1 && m_typing == typing) {
        m_record.tree.editNotes(m_cursor).comment = comment.toStdString();
        m_isRecordStored = false;
    } else {
        edit(
            [this, node = m_cursor, text = comment.toStdString()]() mutable {
                std::swap(m_record.tree.editNotes(node).comment, text);
            },
            m_cursor);
    }
    m_typing = typing;
    m_pause.start();
    emit changed();
}

void Study::setRule(Rule rule)
{
    if (rule == tree().rule())
        return;
    // A library names no rule, so it can be read under any.
    edit([this, rule]() mutable { m_record.tree.setRule(std::exchange(rule, tree().rule())); },
         m_cursor);
    publish();
}

void Study::promote()
{
    std::vector<std::pair<Node, std::vector<Node>>> families;
    for (Node node = m_cursor; node != Node::Root; node = *tree().parent(node)) {
        std::vector<Node> siblings = tree().children(*tree().parent(node));
        if (const auto place = std::ranges::find(siblings, node); place != siblings.begin()) {
            std::rotate(siblings.begin(), place, place + 1);
            families.emplace_back(*tree().parent(node), std::move(siblings));
        }
    }
    if (!families.empty() && mayEdit())
        setChildren(std::move(families), m_cursor);
}

void Study::cut()
{
    if (const auto parent = tree().parent(m_cursor); parent && mayEdit()) {
        std::vector<Node> siblings = tree().children(*parent);
        std::erase(siblings, m_cursor);
        if (parent == Node::Root && siblings.empty()) {
            Record emptied = m_record;
            emptied.tree.setChildren(Node::Root, {});
            switchTo(std::move(emptied));
            return publish();
        }
        setChildren({{*parent, std::move(siblings)}}, *parent);
    }
}

void Study::clearBoard()
{
    if (m_record.isEmpty())
        return;
    switchTo({GameTree(tree().size(), tree().rule())});
    publish();
}

void Study::setMarking(bool marking)
{
    if (marking && !mayEdit())
        return;
    m_isMarking = marking;
    emit changed();
}

void Study::beginSetUp()
{
    m_setUpDepth = m_history.depth();
    m_undoneBeforeSetUp = m_history.exchangeUndone({});
    // A record without moves has no order of moves to lose.
    if (tree().firstChild(Node::Root))
        switchTo({GameTree(Game(m_replay.game.position()))});
    publish();
}

void Study::setStone(Point point, std::optional<Colour> stone)
{
    Start position = m_replay.game.position();
    position.board.set(point, stone);
    setUp(position);
}

void Study::toggleStoneInTurn(Point point)
{
    Start position = m_replay.game.position();
    const std::optional<Colour> taken = position.board.at(point);
    position.board.set(point, taken ? std::nullopt : std::optional(position.toMove));
    position.toMove = taken.value_or(opposite(position.toMove));
    setUp(position);
}

void Study::setToMove(Colour colour)
{
    setUp({m_replay.game.board(), tree().rule(), colour});
}

void Study::finishSetUp()
{
    m_setUpDepth.reset();
    emit changed();
}

void Study::cancelSetUp()
{
    while (m_history.depth() > m_setUpDepth)
        m_history.undo();
    m_history.exchangeUndone(std::exchange(m_undoneBeforeSetUp, {}));
    m_setUpDepth.reset();
    publish();
}

void Study::undo()
{
    if (!canUndo())
        return;
    m_history.undo();
    if (m_history.depth() < m_setUpDepth || tree().firstChild(Node::Root))
        m_setUpDepth.reset();
    publish();
}

void Study::redo()
{
    if (!canRedo())
        return;
    m_history.redo();
    if (tree().firstChild(Node::Root))
        m_setUpDepth.reset();
    publish();
}

void Study::noteSaved(const records::FileLink &link)
{
    m_file.noteSaved(link, m_record);
    flush();
    emit stored();
}

void Study::flush()
{
    m_pause.stop();
    if (m_isReadOnly)
        return;
    QElapsedTimer watch;
    watch.start();
    if (std::exchange(m_isRecordStored, true)) {
        m_file.storeCursor(tree(), m_cursor);
    } else {
        const bool wasBehind = isFileBehind();
        m_file.store(m_record, m_cursor);
        if (isFileBehind() != wasBehind)
            emit stored();
    }
    // Saving the place in a huge library must not hold up every step through it.
    m_pause.setInterval(std::max(shortestPause, std::chrono::milliseconds(20 * watch.elapsed())));
}

void Study::show(Record record, const StudyFile::Shelved &file, bool isReadOnly)
{
    if (!m_isRecordStored)
        flush();
    m_file.exchange(file);
    m_record = std::move(record);
    m_isReadOnly = isReadOnly;
    m_isMarking = false;
    m_isRecordStored = false;
    m_history = {};
    m_setUpDepth.reset();
    m_lineEnd = Node::Root;
    moveCursor(isReadOnly ? Node::Root : tree().endOfLine());
    findAnnotatedCopy();
    publish();
}

void Study::findAnnotatedCopy()
{
    if (m_file.findEarlierStudy(m_record)) {
        m_isRecordStored = false;
        m_pause.start();
    }
}

bool Study::mayEdit()
{
    if (m_isReadOnly)
        emit editRefused();
    return !m_isReadOnly;
}

void Study::edit(EditHistory::Exchange exchange, Node cursorAfter)
{
    m_history.apply([this, exchange = std::move(exchange), here = cursorAfter, there = m_cursor,
                     wasCopy = false]() mutable {
        exchange();
        m_file.setCopy(std::exchange(wasCopy, m_file.isCopy()));
        m_file.forgetAnnotatedCopy();
        m_isRecordStored = false;
        // The line that was last visited may have left the tree.
        m_lineEnd = tree().contains(m_lineEnd) ? m_lineEnd : here;
        moveCursor(here);
        std::swap(here, there);
    });
}

/// A node that is cut stays in the tree's storage, so undo only restores a list of children.
void Study::setChildren(std::vector<std::pair<Node, std::vector<Node>>> families, Node cursorAfter)
{
    edit(
        [this, families = std::move(families)]() mutable {
            for (auto &family : families)
                m_record.tree.setChildren(
                    family.first, std::exchange(family.second, tree().children(family.first)));
        },
        cursorAfter);
    publish();
}

std::optional<Study::Node> Study::childWith(Node parent, Move move) const
{
    for (const Node child : tree().children(parent)) {
        if (const auto turn = tree().turn(child); turn && turn->move == move)
            return child;
    }
    return std::nullopt;
}

/// Follows the turns as far as the tree has them, and adds the rest as one edit. They become the
/// line that is shown. Returns false if none was new.
bool Study::addTurns(std::vector<std::optional<Turn>> turns, bool followsThem)
{
    // A game with a result has ended. So what follows it goes into a variation, which repeats the
    // last move.
    const bool isPastEnd = m_cursor == tree().endOfLine() && m_record.recordedOutcome()
                           && m_cursor != Node::Root && tree().notes(m_cursor).setUp.empty();
    if (isPastEnd)
        turns.insert(turns.begin(), tree().turn(m_cursor));

    std::vector path{isPastEnd ? *tree().parent(m_cursor) : m_cursor};
    auto turn = turns.begin();
    for (; turn != turns.end(); ++turn) {
        const std::vector<Node> children = tree().children(path.back());
        const auto known = std::ranges::find_if(
            children, [&](Node child) { return child != m_cursor && tree().turn(child) == *turn; });
        if (known == children.end())
            break;
        path.push_back(*known);
    }
    const Node parent = path.back();
    const std::vector<Node> before = tree().children(parent);
    for (; turn != turns.end(); ++turn)
        path.push_back(m_record.tree.add(path.back(), *turn));
    std::vector<Node> after = tree().children(parent);
    m_record.tree.setChildren(parent, before);

    m_lineEnd = path.back();
    const Node cursor = followsThem ? path.back() : path[isPastEnd ? 1 : 0];
    const bool isNew = after != before;
    if (isNew)
        setChildren({{parent, std::move(after)}}, cursor);
    else
        goTo(cursor);
    return isNew;
}

void Study::setUp(const Start &position)
{
    Q_ASSERT(!tree().firstChild(Node::Root));
    Notes notes = GameTree(Game(position)).notes(Node::Root);
    notes.comment = tree().notes(Node::Root).comment;
    notes.properties = tree().notes(Node::Root).properties;
    edit([this, notes]() mutable { std::swap(m_record.tree.editNotes(Node::Root), notes); },
         Node::Root);
    publish();
}

void Study::switchTo(Record record, Node place)
{
    m_history.apply([this, other = std::move(record), file = StudyFile::Shelved{.isCopy = true},
                     cursor = place, isReadOnly = false]() mutable {
        if (!m_isRecordStored)
            flush();
        file = m_file.exchange(file);
        std::swap(m_record, other);
        std::swap(m_isReadOnly, isReadOnly);
        m_isRecordStored = false;
        m_lineEnd = std::exchange(cursor, m_cursor);
        moveCursor(m_lineEnd);
    });
}

void Study::moveCursor(Node node)
{
    m_cursor = node;
    m_lineEnd = tree().endOfLine(std::ranges::count(line(), node) > 0 ? m_lineEnd : node);
    m_replay = tree().replay(node);
}

void Study::publish()
{
    m_typing.reset();
    flush();
    emit changed();
}

} // namespace play
