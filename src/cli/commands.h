#pragma once

#include "cli/invocation.h"

namespace cli {

/// Runs the command that the arguments name, and returns the exit status.
int run(QStringList arguments);

void hanoiMoves(Invocation &call);
void hanoiAt(Invocation &call);
void hanoiPath(Invocation &call);
void hanoiCheck(Invocation &call);
void judgeProgram(Invocation &call);
void kaprekarTrace(Invocation &call);
void kaprekarCensus(Invocation &call);
void gobangInfo(Invocation &call);
void gobangConvert(Invocation &call);
void gobangFouls(Invocation &call);
void gobangSolve(Invocation &call);
void gobangHint(Invocation &call);
void gobangPuzzles(Invocation &call);
void gobangMatch(Invocation &call);
void lessonList(Invocation &call);
void lessonExport(Invocation &call);
void lessonCheck(Invocation &call);
void host(Invocation &call);
void runClass(Invocation &call);

} // namespace cli
