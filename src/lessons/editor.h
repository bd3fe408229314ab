#pragma once

#include "lessons/library.h"

#include <QTimer>

namespace lessons {

/// One of the teacher's lessons while it is edited. Every change can be undone, and saves itself.
class Editor : public QObject
{
    Q_OBJECT

public:
    enum class Refusal : std::uint8_t { TooManyPages, LastPage, TooLarge, TooLong };

    explicit Editor(Library library);
    ~Editor() override;
    Q_DISABLE_COPY_MOVE(Editor)

    /// Returns false, and changes nothing, while the lesson before cannot be saved.
    bool open(const QString &id, Lesson lesson);
    /// Saves the lesson at once, under a new id.
    bool create(Lesson lesson);
    /// Forgets the lesson, saved or not.
    void close();

    bool isOpen() const { return !m_id.isEmpty(); }
    const QString &id() const { return m_id; }
    const Lesson &lesson() const { return m_state.lesson; }
    int index() const { return m_state.index; }
    const Page &page() const { return m_state.lesson.pages[m_state.index]; }
    bool isSaved() const { return !m_isUnsaved; }
    const support::WriteError &saveError() const { return m_saveError; }

    void select(int index);

    /// Edits that follow each other with the same `field`, as typing does, are undone together.
    void editLesson(const QString &field, const std::function<void(Lesson &)> &edit);
    void editPage(const QString &field, const std::function<void(Page &)> &edit);
    /// The page goes after the selected one, and is selected. Its picture may come with it.
    void addPage(Page page, const QByteArray &picture = {});
    void removePage();
    void movePage(int to);
    void setPicture(const QByteArray &file);

    bool canUndo() const { return !m_undo.isEmpty(); }
    bool canRedo() const { return !m_redo.isEmpty(); }
    void undo() { exchange(m_undo, m_redo); }
    void redo() { exchange(m_redo, m_undo); }

    /// Saves now what would be saved after a pause, and returns whether all is saved.
    bool flush();

signals:
    void changed();
    void saveStateChanged();
    void refused(lessons::Editor::Refusal refusal);

private:
    /// Qt's containers share their data, so a copy costs little more than what differs.
    struct State
    {
        Lesson lesson;
        int index = 0;
    };

    static void putPicture(State &state, const QByteArray &file);
    void commit(State next, const QString &field = {});
    void exchange(QList<State> &from, QList<State> &to);
    void noteChange();

    Library m_library;
    QString m_id;
    State m_state;
    QList<State> m_undo;
    QList<State> m_redo;
    QString m_lastField;
    bool m_isUnsaved = false;
    support::WriteError m_saveError;
    QTimer m_saveTimer;
};

} // namespace lessons
