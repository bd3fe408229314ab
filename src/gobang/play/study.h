#pragma once

#include "gobang/play/edit_history.h"
#include "gobang/play/study_file.h"
#include "gobang/records/game_info.h"
#include "gobang/records/markup.h"
#include "gobang/rules/action.h"

#include <QTimer>

namespace play {

/// A record under study: a place in its tree, and the edits that can be made there and undone.
/// It saves itself in the archive; the file that it came from is never touched.
class Study : public QObject
{
    Q_OBJECT

public:
    using Node = gobang::GameTree::Node;

    /// Every edit saves the whole record, so a larger one is opened for reading only.
    static constexpr std::size_t maxEditableNodes = 1'000'000;

    enum class Source : std::uint8_t {
        Stored, ///< A file or the archive still has the game.
        Pasted,
    };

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

    /// Shows the end of its main line, or a library's start. If `path` is a study in the archive,
    /// edits go to that file.
    void load(records::Record record, Source source, const QString &path = {});
    /// Whether the archive has a version of this untouched game that was edited here.
    bool hasAnnotatedCopy() const { return m_file.hasAnnotatedCopy(); }
    void openAnnotatedCopy();
    void declineAnnotatedCopy();
    /// The file outside the archive that this game was opened from, if it was in this run.
    QString sourceFile() const { return m_file.source(); }

    /// Then no edit changes the record, and the archive does not keep it.
    bool isReadOnly() const { return m_isReadOnly; }
    /// Starts another record with the line to the cursor and all that follows it. Where that is too
    /// much to edit, it takes only the line shown, and returns false.
    bool copyBranch();

    void goTo(Node node);
    /// Goes along the line to the position after that many moves of the present game.
    void goToMove(int count);
    void step(int count);
    /// Goes to the cursor's next or previous sibling, and wraps round.
    void switchVariation(int direction);

    /// Follows the move if the tree has it, and otherwise adds it as a variation.
    std::optional<gobang::Refusal> play(gobang::Move move);
    /// Adds moves that can be played from the cursor, as one edit. The position stays. Returns
    /// false if the record had them all.
    bool addLine(const std::vector<gobang::Point> &moves);
    /// Takes the mark off its point if that has one of this shape, and otherwise puts it there.
    void toggleMark(const records::Mark &mark);
    /// Returns the first letter, or number, that labels no point here.
    QString nextLabel(bool isNumber) const;
    void setInfo(const records::GameInfo &info);
    /// A run of typing, or of erasing, is undone as one edit.
    void setComment(const QString &comment);
    void setRule(gobang::Rule rule);
    void promote();
    /// Removes the cursor's node and all that follows it. If no move is left, the rest becomes a
    /// record of its own, so that the archive keeps this one.
    void cut();
    /// Starts another record.
    void clearBoard();

    /// While it is marking, a tap on the board is meant for toggleMark().
    bool isMarking() const { return m_isMarking && !m_isReadOnly && !isSettingUp(); }
    void setMarking(bool marking);

    /// Starts another record, whose set-up is the position shown.
    void beginSetUp();
    bool isSettingUp() const { return m_setUpDepth.has_value(); }
    /// These require that it is setting up.
    void setStone(gobang::Point point, std::optional<gobang::Colour> stone);
    /// Places a stone of the side to move, or takes one away, and passes the turn on or back.
    void toggleStoneInTurn(gobang::Point point);
    void setToMove(gobang::Colour colour);
    void finishSetUp();
    void cancelSetUp();

    bool canUndo() const { return m_history.canUndo(); }
    bool canRedo() const { return m_history.canRedo(); }
    void undo();
    void redo();

    records::Autosave &autosave() { return m_file.autosave(); }
    /// Returns the fingerprints under which a file may hold this game.
    const QStringList &fingerprints() const { return m_file.fingerprints(); }
    /// Returns the file that the user last saved this study in, if any.
    QString savedFile() const { return m_file.link().value_or(records::FileLink()).path; }
    /// Whether the record, as the archive last stored it, differs from that file's.
    bool isFileBehind() const { return m_file.isLinkBehind(); }
    /// Whether it was edited in this run, and only the archive has the result.
    bool hasUnsavedWork() const
    {
        return canUndo() && !m_file.isCopy()
               && (savedFile().isEmpty() || isFileBehind() || !m_isRecordStored);
    }
    void noteSaved(const records::FileLink &link);
    /// Saves at once what would otherwise be saved after a pause.
    void flush();

signals:
    void changed();
    /// isFileBehind() or savedFile() has changed.
    void stored();
    /// An edit was asked of a record that is read-only.
    void editRefused();

private:
    struct Typing
    {
        Node node;
        qsizetype growth;

        bool operator==(const Typing &) const = default;
    };

    void show(records::Record record, const StudyFile::Shelved &file, bool isReadOnly = false);
    void findAnnotatedCopy();
    bool mayEdit();
    void edit(EditHistory::Exchange exchange, Node cursorAfter);
    void setChildren(std::vector<std::pair<Node, std::vector<Node>>> families, Node cursorAfter);
    std::optional<Node> childWith(Node parent, gobang::Move move) const;
    bool addTurns(std::vector<std::optional<gobang::Turn>> turns, bool followsThem);
    void setUp(const gobang::Start &position);
    void switchTo(records::Record record, Node place = Node::Root);
    void moveCursor(Node node);
    void publish();

    records::Record m_record;
    bool m_isReadOnly = false;
    bool m_isMarking = false;
    Node m_cursor = Node::Root;
    Node m_lineEnd = Node::Root;
    gobang::GameTree::Replay m_replay;
    EditHistory m_history;
    std::optional<Typing> m_typing;
    /// The depth of the history before setting up began.
    std::optional<std::size_t> m_setUpDepth;
    /// What could be redone before setting up began. Cancelling brings it back.
    std::vector<EditHistory::Exchange> m_undoneBeforeSetUp;
    StudyFile m_file;
    bool m_isRecordStored = true;
    QTimer m_pause;
};

} // namespace play
