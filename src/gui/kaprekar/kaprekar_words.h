#pragma once

#include "kaprekar/program.h"
#include "kaprekar/routine.h"
#include "support/text.h"

#include <QCoreApplication>

namespace gui {

using support::textOf;

/// The sentences that the Kaprekar views share.
class KaprekarWords
{
    Q_DECLARE_TR_FUNCTIONS(gui::KaprekarWords)

public:
    /// The number as people type it, or what is wrong with it.
    static std::variant<kaprekar::Number, QString> read(const QString &typed, int base);

    /// How a trace ends, and why.
    static QString ending(const kaprekar::Trace &trace);

    /// How far the numbers on the wall have come after that many steps.
    static QString wall(const std::vector<kaprekar::Number> &numbers, int steps, int arrivals);
    /// What the program does with that number, beside what it should do.
    static QString verdict(int number, const kaprekar::program::Version &version);
};

} // namespace gui
