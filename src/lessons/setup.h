#pragma once

#include "gobang/rules/setups.h"
#include "hanoi/setups.h"
#include "kaprekar/setups.h"
#include "lessons/worksheet_setup.h"

namespace lessons {

/// The views that a page can show. None of them runs a program or uses the network.
using Setup = std::variant<hanoi::WatchSetup, hanoi::RecursionSetup, hanoi::PlaySetup,
                           hanoi::DiscoverSetup, kaprekar::TraceSetup, kaprekar::WhySetup,
                           kaprekar::CensusSetup, gobang::StudySetup, gobang::LearnSetup,
                           WorksheetSetup, hanoi::CodeSetup, kaprekar::CodeSetup>;

/// Returns the view's name and the fields that differ from their defaults, as in
/// "hanoi/play discs=4". So the defaults are part of the file format.
QString toText(Setup setup);

/// Returns a Setup that its view can open, or throws a Fault.
Setup parseSetup(const QString &text);

} // namespace lessons
