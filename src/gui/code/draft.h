#pragma once

#include "judge/tasks.h"
#include "support/file_writing.h"

#include <QDir>
#include <QTimer>

namespace gui {

/// The program in the editor. It is kept on disk as it is typed, and whatever replaces it first
/// puts it on a shelf of earlier programs, unless it can be had again from elsewhere.
class Draft : public QObject
{
    Q_OBJECT

public:
    struct State
    {
        judge::Source source{};
        judge::Task task = judge::Task::Hanoi;
        /// The file that it was opened from or saved to, if any.
        QString path{};
        /// It has been changed since it was opened or saved.
        bool isEdited = false;
        /// Some of it was opened or pasted, and not typed here.
        bool isFromElsewhere = false;
        /// The file is what a student handed in, so Save must not write to it.
        bool isHomework = false;
    };

    /// Continues the draft that the folder holds. If it holds none, `fresh` is the start.
    Draft(const QString &folder, State fresh);
    ~Draft() override;

    const State &state() const { return m_state; }
    /// Why the latest text is not on disk. It is tried again each second.
    const support::WriteError &keepingError() const { return m_keepingError; }

    /// Unless the draft has a file, its language changes if the text is plainly in another.
    void edit(const QString &text);
    /// The pasted text is part of the draft already. If it is all of it, it also shows the
    /// language.
    void notePaste(const QString &pasted);
    void setLanguage(judge::Language language);
    void setTask(judge::Task task);
    /// Changes nothing if the present text cannot be shelved.
    [[nodiscard]] support::WriteError replace(State state);
    [[nodiscard]] support::WriteError saveTo(const QString &path);
    /// Writes the draft now, and returns whether it is on disk.
    bool flush();

    /// Lists the shelved programs, newest first.
    QFileInfoList shelved() const;
    /// Whether the present text took the place of one that had to be shelved.
    bool hasJustShelved() const { return m_hasJustShelved; }

signals:
    void changed();
    void keepingErrorChanged();

private:
    void change();
    support::WriteError shelve(const QByteArray &bytes, const QString &suffix);
    support::WriteError shelveStranger();
    QString file() const { return m_folder.filePath("draft.json"); }

    QDir m_folder;
    State m_state;
    /// What this object last read or wrote. Anything else in the file is someone else's work.
    QByteArray m_known;
    support::WriteError m_keepingError;
    bool m_hasJustShelved = false;
    QTimer m_timer;
};

} // namespace gui
