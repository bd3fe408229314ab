#pragma once

#include "gobang/rules/match_state.h"

#include <QString>

namespace play {

/// The user's settings for Gobang.
struct Preferences
{
    QString playerName;
    QString enginePath; ///< No file or peer can name a program to run, only this.
    bool showsNumbers = false;
    bool marksThreats = false;
    bool confirmsTaps = false;

    static Preferences load();
    void store() const;
};

/// The terms last chosen in one of the views.
gobang::Terms loadTerms(const QString &view);
void storeTerms(const QString &view, const gobang::Terms &terms);

} // namespace play
