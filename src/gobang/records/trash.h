#pragma once

#include "gobang/records/archive.h"

#include <QCoreApplication>

#include <variant>

namespace records {

/// Why a game was not deleted, or not brought back.
struct TrashError
{
    Q_DECLARE_TR_FUNCTIONS(records::TrashError)

public:
    enum class Cause : std::uint8_t { InUse, Missing, CannotMove };

    Cause cause = Cause::CannotMove;
    QString systemText{};

    /// Returns a sentence in the user's language.
    QString message() const;
};

/// The folder inside an archive where deleted games wait to be brought back. A game moves in or out
/// by one rename, so a crash leaves it whole in one place or the other.
class Trash
{
public:
    /// This is the file's name in its new place, or why it has not moved.
    using Result = std::variant<QString, TrashError>;

    static constexpr int daysKept = 30;

    explicit Trash(Archive archive) : m_archive(std::move(archive)) {}

    /// Lists the deleted games' names, in the order of their deletion.
    QStringList names() const;
    /// Refuses a game that any window is autosaving.
    Result add(const QString &name);
    /// The game gets its old name back, unless another file has taken that.
    Result restore(const QString &name) const;
    /// Removes for good the games that were deleted more than `daysKept` days ago.
    void removeExpired() const;

private:
    QDir folder() const { return m_archive.folder().filePath("deleted"); }

    Archive m_archive;
    /// It keeps deletions within one millisecond in order.
    qint64 m_lastTime = 0;
};

} // namespace records
