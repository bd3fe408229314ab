#pragma once

#include "gobang/records/autosave.h"

namespace play {

/// The record under study as the archive has it: where it came from, and the place in it.
class StudyFile
{
public:
    using Node = gobang::GameTree::Node;

    /// All that it takes to go on with a study after another has taken its place.
    struct Shelved
    {
        /// Of the game as it was opened, and as it was last saved. A file with either is this game.
        QStringList fingerprints{};
        /// Nothing has changed since it was opened from somewhere that still has it.
        bool isCopy = false;
        QString keptAt{}; ///< Its file in the archive, if it has one.
        std::optional<records::FileLink> link{};
    };

    explicit StudyFile(const records::Archive &archive) : m_autosave(archive, "study") {}

    records::Autosave &autosave() { return m_autosave; }
    const records::Archive &archive() const { return m_autosave.archive(); }
    const QStringList &fingerprints() const { return m_fingerprints; }
    std::optional<records::FileLink> link() const { return m_autosave.link(); }
    /// Whether the record, as it was last stored, differs from the linked file's.
    bool isLinkBehind() const { return m_isLinkBehind; }
    bool isCopy() const { return m_isCopy; }
    /// The file outside the archive that this game was opened from, if it was in this run.
    QString source() const;

    /// What was being studied before, and the cursor in it.
    std::optional<std::pair<records::Record, Node>> resume();
    /// Returns what exchange() needs to turn to a record from `path`, which may be empty.
    /// `isKeptElsewhere` says that a file or the archive still has the game.
    Shelved admit(const records::Record &record, const QString &path, bool isKeptElsewhere);
    /// Leaves the present study in the archive, unless it is only a copy, and turns to another.
    Shelved exchange(const Shelved &next);

    /// Looks in the archive for a study of this untouched game. An edited one becomes the annotated
    /// copy. An equal one is taken over, and then it returns true: the record must be stored again.
    bool findEarlierStudy(const records::Record &record);
    bool hasAnnotatedCopy() const { return !m_annotatedCopy.isEmpty(); }
    /// Reads it, and returns it with its path.
    std::optional<std::pair<records::Record, QString>> takeAnnotatedCopy();
    void forgetAnnotatedCopy() { m_annotatedCopy.clear(); }

    void setCopy(bool isCopy) { m_isCopy = isCopy; }
    void noteSaved(const records::FileLink &link, const records::Record &record);

    void store(const records::Record &record, Node cursor);
    /// Requires that the record is as it was last stored.
    void storeCursor(const gobang::GameTree &tree, Node cursor);

private:
    void compareWithLink(const records::Record &record);
    QJsonObject context(const gobang::GameTree &tree, Node cursor) const;

    records::Autosave m_autosave;
    QStringList m_fingerprints;
    bool m_isCopy = false;
    std::optional<records::FileLink> m_inheritedLink;
    bool m_isLinkBehind = false;
    records::FileLink m_source;
    QString m_annotatedCopy;
};

} // namespace play
