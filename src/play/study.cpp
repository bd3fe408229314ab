#include "play/study.h"

using namespace gobang;

namespace play {

Study::Study(const records::Archive &archive) : m_autosave(archive, "study")
{
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(400);
    connect(&m_typingPause, &QTimer::timeout, this, &Study::save);

    auto saved = m_autosave.resume();
    if (!saved)
        return;
    m_record = std::move(saved->record);
    // The cursor is saved as the number of nodes that come before it in the file.
    int before = saved->context["cursor"].toInt();
    Node cursor = Node::Root;
    tree().walk([&](Node node) { cursor = before-- == 0 ? node : cursor; }, [](Node) {});
    goTo(cursor);
}

Study::~Study()
{
    if (m_typingPause.isActive())
        save();
}

void Study::load(records::Record record)
{
    if (m_typingPause.isActive())
        save();
    m_autosave.retire();
    records::Autosave::takeContext(record);
    m_record = std::move(record);
    m_beforeCut.reset();
    m_lineEnd = Node::Root;
    goTo(tree().endOfLine());
}

void Study::goTo(Node node)
{
    m_cursor = node;
    m_lineEnd = tree().endOfLine(std::ranges::count(line(), node) > 0 ? m_lineEnd : node);
    m_replay = tree().replay(node);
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
    for (const Node child : tree().children(m_cursor)) {
        if (tree().turn(child) && tree().turn(child)->move == move) {
            goTo(child);
            return std::nullopt;
        }
    }
    if (m_replay.impossible)
        return Refusal::NoGameInProgress;
    if (const auto fault = m_replay.game.check(move))
        return refusalFor(*fault);
    edited(m_record.tree.add(m_cursor, Turn{m_replay.game.toMove(), move}));
    return std::nullopt;
}

void Study::setComment(const QString &comment)
{
    m_record.tree.editNotes(m_cursor).comment = comment.toStdString();
    m_beforeCut.reset();
    m_typingPause.start();
    emit changed();
}

void Study::setRule(Rule rule)
{
    m_record.tree.setRule(rule);
    edited(m_cursor);
}

void Study::promote()
{
    m_record.tree.promote(m_cursor);
    edited(m_cursor);
}

void Study::cut()
{
    if (m_cursor == Node::Root)
        return;
    std::pair before(tree(), m_cursor);
    m_record.tree.cut(m_cursor);
    m_lineEnd = *tree().parent(m_cursor);
    edited(m_lineEnd);
    m_beforeCut = std::move(before);
}

void Study::restore()
{
    if (!m_beforeCut)
        return;
    m_record.tree = std::move(m_beforeCut->first);
    edited(m_beforeCut->second);
}

void Study::startFrom(const Start &position)
{
    load({GameTree(Game(position))});
}

void Study::setStone(Point point, std::optional<Colour> stone)
{
    Start position = m_replay.game.position();
    position.board.set(point, stone);
    setUp(position);
}

void Study::setToMove(Colour colour)
{
    setUp({m_replay.game.board(), tree().rule(), colour});
}

void Study::setUp(const Start &position)
{
    Q_ASSERT(!tree().firstChild(Node::Root));
    const std::string comment = tree().notes(Node::Root).comment;
    m_record.tree = GameTree(Game(position));
    m_record.tree.editNotes(Node::Root).comment = comment;
    m_lineEnd = Node::Root;
    edited(Node::Root);
}

void Study::edited(Node cursor)
{
    m_beforeCut.reset();
    goTo(cursor);
    save();
}

void Study::save()
{
    m_typingPause.stop();
    int count = 0;
    int before = 0;
    tree().walk(
        [&](Node node) {
            before = node == m_cursor ? count : before;
            ++count;
        },
        [](Node) {});
    if (const auto error = m_autosave.store(m_record, {{"cursor", before}}))
        emit saveFailed(*error);
}

} // namespace play
