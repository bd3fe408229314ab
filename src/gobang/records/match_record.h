#pragma once

#include "gobang/records/record.h"
#include "gobang/rules/match_state.h"

namespace records {

/// Returns a match's game. Under Yamaguchi's rule the record names that rule, the third move's
/// comment gives N, and the fourth move has the offered fifths as labels.
Record recordOf(const gobang::MatchState &state, const QString &blackName,
                const QString &whiteName);

/// Returns the letter that marks the offered fifth move with that index.
constexpr char fifthLetter(int index)
{
    return static_cast<char>('A' + index);
}

} // namespace records
