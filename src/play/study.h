#pragma once

#include "gobang/action.h"
#include "records/archive.h"

#include <QTimer>

namespace play {

/// A record under study: a place in its tree, and the edits that can be made there. Once it has
/// been edited it is kept in the archive; the file that it came from is never touched.
class Study : public QObject
{
    Q_OBJECT

public:
    using Node = gobang::GameTree::Node;

    /// Resumes what was being studied before.
    explicit Study(const records::Archive &archive);
    ~Study() override;

    const records::Record &record() const { return m_record; }
    const gobang::GameTree &tree() const { return m_record.tree; }
    Node cursor() const { return m_cursor; }
    const gobang::GameTree::Replay &replay() const { return m_replay; }
    /// From the root, through the cursor, to the end of the variation that was last visited.
    std::vector<Node> line() const { return tree().pathTo(m_lineEnd); }

    /// The game of that line, as far as it is possible, with the recorded result if it has one.
    gobang::Game lineGame() const;

    /// Shows the end of its main line.
    void load(records::Record record);

    void goTo(Node node);
    /// To where so many moves of the present game have been made, on the same line.
    void goToMove(int count);
    void step(int count);
    /// To the cursor's next or previous sibling, going round.
    void switchVariation(int direction);

    /// Follows the move if the tree has it, and otherwise adds it as a variation.
    std::optional<gobang::Refusal> play(gobang::Move move);
    void setComment(const QString &comment);
    void setRule(gobang::Rule rule);
    void promote();
    /// Removes the cursor's node and all that follows it. restore() puts it back, until the next
    /// edit.
    void cut();
    void restore();

    /// Starts another record, whose set-up is this position.
    void startFrom(const gobang::Start &position);
    /// These two change the set-up of a record that has no moves yet.
    void setStone(gobang::Point point, std::optional<gobang::Colour> stone);
    void setToMove(gobang::Colour colour);

signals:
    void changed();
    void saveFailed(const QString &cause);

private:
    void setUp(const gobang::Start &position);
    void edited(Node cursor);
    void save();

    records::Record m_record;
    Node m_cursor = Node::Root;
    Node m_lineEnd = Node::Root;
    gobang::GameTree::Replay m_replay;
    std::optional<std::pair<gobang::GameTree, Node>> m_beforeCut;
    records::Autosave m_autosave;
    QTimer m_typingPause;
};

} // namespace play
