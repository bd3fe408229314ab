#pragma once

#include "cli/invocation.h"
#include "gobang/gomocup/referee.h"
#include "gobang/records/saving.h"

namespace cli {

/// Collects the move times, forfeits and records of a match's games as they end.
class MatchLog
{
public:
    /// The records are added to the file that --sgf names, if any.
    MatchLog(const Invocation &call, std::array<gomocup::Contestant, 2> contestants);

    void add(const gomocup::RefereedGame::Result &result);
    /// `index` is 0 for the first contestant and 1 for the second.
    QJsonObject summaryOf(int index);

private:
    QString nameOf(int index) const;
    QString describe(const QString &writeError) const;
    records::Record recordOf(const gomocup::RefereedGame::Result &result) const;

    std::array<gomocup::Contestant, 2> m_contestants;
    std::array<std::vector<std::chrono::microseconds>, 2> m_times;
    std::array<int, 2> m_forfeits{};
    std::optional<records::GrowingCollection> m_file;
};

} // namespace cli
