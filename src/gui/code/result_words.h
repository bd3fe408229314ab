#pragma once

#include "gui/code/workbench.h"

#include <QCoreApplication>

namespace gui {

/// Puts a workbench's latest result into words.
class ResultWords
{
    Q_DECLARE_TR_FUNCTIONS(gui::ResultWords)

public:
    static QString headline(const Workbench &bench);
    /// Returns what the program printed, and then what the compiler or Python said. It is empty if
    /// there is no such thing to show.
    static QString output(const Workbench &bench);
    static QString outputTitle(const Workbench &bench);
};

} // namespace gui
