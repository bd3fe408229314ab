#pragma once

#include "judge/tasks.h"

namespace judge {

/// The classic mistakes, which show in a program's results.
enum class Slip : std::uint8_t {
    DoWhile,
    OneTooMany,
    OneTooFew,
    CountNotSet,
    IgnoresInput,
    DroppedZero,
    MissingSwap,
    PrintsBlackHole,
    TargetAndSpareExchanged,
    SourceAndTargetExchanged,
    PegsOfFirstCall,
    PegsOfSecondCall,
    PegsOfBothCalls,
    OneDiscTooMany,
    OneDiscTooFew,
};

/// The words for the slips in commands, in the order of Slip.
inline constexpr std::array<const char *, 15> slipWords{
    "do-while",     "one-too-many", "one-too-few",       "count-not-set",    "ignores-input",
    "dropped-zero", "missing-swap", "prints-black-hole", "target-and-spare", "source-and-target",
    "first-call",   "second-call",  "both-calls",        "extra-disc",       "missing-disc"};

/// A dropped zero or a missing swap sends a program into an endless loop on one of the first
/// inputs. Telling them from other endless loops takes these further inputs, on which they end.
std::vector<int> telltaleInputs(Task task);

/// Names a slip only if it explains every one of the cases, of which at least one must have failed.
std::optional<Slip> recogniseSlip(Task task, std::span<const Case> cases);

} // namespace judge
