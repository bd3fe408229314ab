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
    bool isCopy() const { return m_isCopy; }

    /// What was being studied before, and the cursor in it.
    std::optional<std::pair<records::Record, Node>> resume();
    /// Leaves the present study in the archive, unless it is only a copy, and turns to another.
    Shelved exchange(const Shelved &next);

    void setCopy(bool isCopy) { m_isCopy = isCopy; }
    void noteSaved(const records::FileLink &link);

    void store(const records::Record &record, Node cursor);
    /// Requires that the record is as it was last stored.
    void storeCursor(const gobang::GameTree &tree, Node cursor);

private:
    QJsonObject context(const gobang::GameTree &tree, Node cursor) const;

    records::Autosave m_autosave;
    QStringList m_fingerprints;
    bool m_isCopy = false;
    std::optional<records::FileLink> m_inheritedLink;
};

} // namespace play
