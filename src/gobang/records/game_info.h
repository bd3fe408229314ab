#pragma once

#include "gobang/records/record.h"

namespace records {

/// Who played a game, where and when, and how it ended.
struct GameInfo
{
    QString black{};
    QString white{};
    QString event{};
    QString date{};
    QString result{}; ///< It is in SGF's notation.

    static GameInfo of(const Record &record);
    void writeTo(Record &record) const;

    bool operator==(const GameInfo &) const = default;
};

/// Writes a day as SGF does, if it was typed with its year first, as in "2026/3/7" or
/// "2026年3月7日". Any other text stays as it is.
QString withIsoDate(const QString &typed);

} // namespace records
