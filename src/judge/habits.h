#pragma once

#include "judge/source.h"

namespace judge {

/// Something in a program's text that explains a failure better than the compiler or the verdict
/// does.
struct Habit
{
    enum class Kind : std::uint8_t { WideSymbol, WindowsOnly, ReadsFile, Empty };

    Kind kind = Kind::WideSymbol;
    /// The symbol, the header or the function.
    QString what{};
};

/// Looks at the line, counted from 1, that the compiler or Python refused. A linker names none.
std::optional<Habit> habitOnLine(const Source &source, int line);
/// Looks for a reason why a program that ran got nothing right.
std::optional<Habit> habitBehindFailure(const Source &source);

} // namespace judge
