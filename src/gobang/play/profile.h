#pragma once

#include "gobang/play/ladder.h"
#include "gobang/play/puzzle_progress.h"

#include <QJsonObject>

namespace play {

/// What one learner has done.
struct Profile
{
    /// The profile that is there from the start has this id, and no name.
    static constexpr auto firstId = "first";
    static constexpr int longestName = 32;

    QString id = firstId;
    QString name{};
    std::map<int, Rung> ladder{};    ///< The keys are opponents.
    std::set<std::string> screens{}; ///< These are the ids of the course's finished screens.
    PuzzleProgress puzzles{};

    Rung rung(int opponent) const;
    /// Returns the lowest level that is not beaten yet, or the top one.
    int nextOpponent() const;

    bool operator==(const Profile &) const = default;
};

QJsonObject toJson(const Profile &profile);
/// Returns nullopt if the object is damaged.
std::optional<Profile> readProfile(const QJsonObject &json);

} // namespace play
