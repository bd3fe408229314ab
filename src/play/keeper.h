#pragma once

#include "play/table.h"
#include "records/archive.h"

#include <QPointer>

namespace play {

/// Saves a table after every change, and leaves each of its games in the archive.
class Keeper : public QObject
{
    Q_OBJECT

public:
    Keeper(const records::Archive &archive, const QString &kind);

    /// What was being played here before, unless another window has it.
    std::optional<records::Autosave::Saved> resume() { return m_autosave.resume(); }

    /// Follows the table from now on. The present file is kept for as long as the table shows
    /// game number `game`.
    void watch(const Table &table, std::int64_t game);
    /// Without waiting for a change.
    void save();
    /// Stops following, with nothing left to resume.
    void finish();

signals:
    /// Once, until saving has worked again.
    void failed(const QString &cause);

private:
    records::Autosave m_autosave;
    QPointer<const Table> m_table;
    std::int64_t m_gameNumber = 0;
    QJsonObject m_savedContext;
    bool m_isFailing = false;
};

} // namespace play
