#pragma once

#include <QString>

#include <optional>

namespace lessons {

struct WorksheetSetup
{
    static constexpr auto view = "lessons/worksheet";
    static constexpr int maxExercises = 99;
    static constexpr int seedCount = 10'000;

    /// Each value is the first digit of a sheet's number.
    enum class Kind : std::uint8_t { Hanoi = 1, ThreeDigits = 3, FourDigits = 4 };

    Kind kind = Kind::ThreeDigits;
    /// How many steps each exercise takes to the black hole. At 0 they differ.
    int steps = 0;
    int exercises = 8;
    int seed = 1;
    int step = 0;

    /// The number that is printed on the sheet, and says all about it, as in "3008 0001".
    QString sheetNumber() const;
    static std::optional<WorksheetSetup> fromSheetNumber(const QString &typed);
};

} // namespace lessons
