#pragma once

#include <QLockFile>

#include <memory>

namespace records {

inline constexpr auto lockSuffix = ".lock";

/// Locks a game's file. Returns null if a running Trivium has the game. On a full disk the lock
/// comes back unlocked.
inline std::unique_ptr<QLockFile> lockFor(const QString &path)
{
    auto lock = std::make_unique<QLockFile>(path + lockSuffix);
    lock->setStaleLockTime(0);
    // What a lock file says counts for nothing: the system lets it be removed only when no
    // process holds it.
    if (!lock->tryLock(0) && lock->removeStaleLockFile())
        lock->tryLock(0);
    return lock->error() == QLockFile::LockFailedError ? nullptr : std::move(lock);
}

} // namespace records
