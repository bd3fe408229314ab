<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>gui::AnalysisPanel</name>
    <message numerus="yes">
        <source>%n thread(s)</source>
        <translation>
            <numerusform>%n thread</numerusform>
            <numerusform>%n threads</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::CallStackView</name>
    <message numerus="yes">
        <source>%n more call(s)</source>
        <translation>
            <numerusform>%n more call</numerusform>
            <numerusform>%n more calls</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::CardWords</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::ClassWords</name>
    <message numerus="yes">
        <source>%n game(s) going on</source>
        <translation>
            <numerusform>%n game going on</numerusform>
            <numerusform>%n games going on</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n disc(s) to peg C</source>
        <translation>
            <numerusform>Move %n disc to peg C</numerusform>
            <numerusform>Move %n discs to peg C</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) so far</source>
        <translation>
            <numerusform>%n pupil so far</numerusform>
            <numerusform>%n pupils so far</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::CoachWords</name>
    <message numerus="yes">
        <source>%1 could have forced five in %n move(s).</source>
        <translation>
            <numerusform>%1 could have forced five in %n move.</numerusform>
            <numerusform>%1 could have forced five in %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::DiscoverView</name>
    <message numerus="yes">
        <source>%1 is too few for %n disc(s). Guess again!</source>
        <translation>
            <numerusform>%1 is too few for %n disc. Guess again!</numerusform>
            <numerusform>%1 is too few for %n discs. Guess again!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %n disc(s), fewer than %1 will do. Guess again!</source>
        <translation>
            <numerusform>For %n disc, fewer than %1 will do. Guess again!</numerusform>
            <numerusform>For %n discs, fewer than %1 will do. Guess again!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::DiscoverWords</name>
    <message numerus="yes">
        <source>What is the fewest number of moves for %n disc(s)?</source>
        <translation>
            <numerusform>What is the fewest number of moves for %n disc?</numerusform>
            <numerusform>What is the fewest number of moves for %n discs?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n discs. What has to happen before the largest can move?</source>
        <translation>
            <numerusform>%n discs. What has to happen before the largest can move?</numerusform>
            <numerusform>%n discs. What has to happen before the largest can move?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n disc(s), where must disc 1 go first?</source>
        <translation>
            <numerusform>With %n disc, where must disc 1 go first?</numerusform>
            <numerusform>With %n discs, where must disc 1 go first?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n disc(s), disc 1 goes to %1 first.</source>
        <translation>
            <numerusform>With %n disc, disc 1 goes to %1 first.</numerusform>
            <numerusform>With %n discs, disc 1 goes to %1 first.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::EarlierClassesModel</name>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n pupil</numerusform>
            <numerusform>%n pupils</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n activity(s)</source>
        <translation>
            <numerusform>%n activity</numerusform>
            <numerusform>%n activities</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::ExplorerPanel</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This position is in %Ln game(s).</source>
        <translation>
            <numerusform>This position is in %Ln game.</numerusform>
            <numerusform>This position is in %Ln games.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::FillFunctionView</name>
    <message numerus="yes">
        <source>It works for %n disc(s). But does it always?</source>
        <translation>
            <numerusform>It works for %n disc. But does it always?</numerusform>
            <numerusform>It works for %n discs. But does it always?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Try %n disc(s)</source>
        <translation>
            <numerusform>Try %n disc</numerusform>
            <numerusform>Try %n discs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Right! The tower is on C after %n move(s), the fewest possible.</source>
        <translation>
            <numerusform>Right! The tower is on C after %n move, the fewest possible.</numerusform>
            <numerusform>Right! The tower is on C after %n moves, the fewest possible.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::FillProgramView</name>
    <message numerus="yes">
        <source>It prints %1, which is right. But it fails for %n of the 648 inputs.</source>
        <translation>
            <numerusform>It prints %1, which is right. But it fails for %n of the 648 inputs.</numerusform>
            <numerusform>It prints %1, which is right. But it fails for %n of the 648 inputs.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::GalleryView</name>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::GameCard</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::GameChooser</name>
    <message numerus="yes">
        <source>The game is deleted. It can be brought back for %n day(s).</source>
        <translation>
            <numerusform>The game is deleted. It can be brought back for %n day.</numerusform>
            <numerusform>The game is deleted. It can be brought back for %n days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n game(s)</source>
        <translation>
            <numerusform>%1 of %n game</numerusform>
            <numerusform>%1 of %n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::GobangView</name>
    <message numerus="yes">
        <source>Saved in %1, which keeps its %n other game(s).</source>
        <translation>
            <numerusform>Saved in %1, which keeps its %n other game.</numerusform>
            <numerusform>Saved in %1, which keeps its %n other games.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::HanoiWords</name>
    <message numerus="yes">
        <source>① Move the %n smaller disc(s) aside, from %1 to %2.</source>
        <translation>
            <numerusform>① Move the smaller disc aside, from %1 to %2.</numerusform>
            <numerusform>① Move the %n smaller discs aside, from %1 to %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>② Move the %n largest disc(s) from %1 to %2.</source>
        <translation>
            <numerusform>② Move the largest disc from %1 to %2.</numerusform>
            <numerusform>② Move the %n largest discs from %1 to %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>③ Move the %n smaller disc(s) back on top, from %1 to %2.</source>
        <translation>
            <numerusform>③ Move the smaller disc back on top, from %1 to %2.</numerusform>
            <numerusform>③ Move the %n smaller discs back on top, from %1 to %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n second</numerusform>
            <numerusform>%n seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n hour</numerusform>
            <numerusform>%n hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Monk %1 has to carry %n disc(s) from %2 to %3.</source>
        <translation>
            <numerusform>Monk %1 has to carry %n disc from %2 to %3.</numerusform>
            <numerusform>Monk %1 has to carry %n discs from %2 to %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Monk %1 asks monk %2 to carry %n disc(s) from %3 to %4.</source>
        <translation>
            <numerusform>Monk %1 asks monk %2 to carry %n disc from %3 to %4.</numerusform>
            <numerusform>Monk %1 asks monk %2 to carry %n discs from %3 to %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Monk %1 asks monk %2 again, to carry %n disc(s) from %3 to %4.</source>
        <translation>
            <numerusform>Monk %1 asks monk %2 again, to carry %n disc from %3 to %4.</numerusform>
            <numerusform>Monk %1 asks monk %2 again, to carry %n discs from %3 to %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Think of each call as a monk, named after his largest disc. Monk %1 has to carry %n disc(s) from %2 to %3.</source>
        <translation>
            <numerusform>Think of each call as a monk, named after his largest disc. Monk %1 has to carry %n disc from %2 to %3.</numerusform>
            <numerusform>Think of each call as a monk, named after his largest disc. Monk %1 has to carry %n discs from %2 to %3.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::HintWords</name>
    <message numerus="yes">
        <source>%1 starts a win by fours, in %n move(s).</source>
        <translation>
            <numerusform>%1 starts a win by fours, in %n move.</numerusform>
            <numerusform>%1 starts a win by fours, in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 starts a win by threats, in at most %n attacking move(s).</source>
        <translation>
            <numerusform>%1 starts a win by threats, in at most %n attacking move.</numerusform>
            <numerusform>%1 starts a win by threats, in at most %n attacking moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is a quiet threat that wins in at most %n attacking move(s).</source>
        <translation>
            <numerusform>%1 is a quiet threat that wins in at most %n attacking move.</numerusform>
            <numerusform>%1 is a quiet threat that wins in at most %n attacking moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It reaches five in at most %n attacking move(s).</source>
        <translation>
            <numerusform>It reaches five in at most %n attacking move.</numerusform>
            <numerusform>It reaches five in at most %n attacking moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::HomeworkView</name>
    <message numerus="yes">
        <source>%1 holds %n file(s). Nothing has been run yet.</source>
        <translation>
            <numerusform>%1 holds %n file. Nothing has been run yet.</numerusform>
            <numerusform>%1 holds %n files. Nothing has been run yet.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::JoinPanel</name>
    <message numerus="yes">
        <source>%n here</source>
        <translation>
            <numerusform>%n here</numerusform>
            <numerusform>%n here</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::KaprekarWords</name>
    <message numerus="yes">
        <source>After %n step(s) zero is left: on the way all digits became equal, so largest and smallest were the same.</source>
        <translation>
            <numerusform>After %n step zero is left: on the way all digits became equal, so largest and smallest were the same.</numerusform>
            <numerusform>After %n steps zero is left: on the way all digits became equal, so largest and smallest were the same.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n step(s) it is in a cycle of %1 numbers, and goes round for ever.</source>
        <translation>
            <numerusform>After %n step it is in a cycle of %1 numbers, and goes round for ever.</numerusform>
            <numerusform>After %n steps it is in a cycle of %1 numbers, and goes round for ever.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 falls into the black hole in %n step(s), and never gets out: %2.</source>
        <translation>
            <numerusform>%1 falls into the black hole in %n step, and never gets out: %2.</numerusform>
            <numerusform>%1 falls into the black hole in %n steps, and never gets out: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n number(s) on the wall. Where will the paths lead?</source>
        <translation>
            <numerusform>%n number on the wall. Where will the paths lead?</numerusform>
            <numerusform>%n numbers on the wall. Where will the paths lead?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n step(s): which paths have met?</source>
        <translation>
            <numerusform>After %n step: which paths have met?</numerusform>
            <numerusform>After %n steps: which paths have met?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n step(s), %1 of %2 have reached %3.</source>
        <translation>
            <numerusform>After %n step, %1 of %2 have reached %3.</numerusform>
            <numerusform>After %n steps, %1 of %2 have reached %3.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::MatchView</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::NetworkView</name>
    <message numerus="yes">
        <source>%n watching</source>
        <translation>
            <numerusform>%n watching</numerusform>
            <numerusform>%n watching</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::NetworkWords</name>
    <message numerus="yes">
        <source>%n watching</source>
        <translation>
            <numerusform>%n watching</numerusform>
            <numerusform>%n watching</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::OutputView</name>
    <message numerus="yes">
        <source>With %n disc(s): %1</source>
        <translation>
            <numerusform>With %n disc: %1</numerusform>
            <numerusform>With %n discs: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Try %n disc(s)</source>
        <translation>
            <numerusform>Try %n disc</numerusform>
            <numerusform>Try %n discs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::PlanPrinter</name>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::PlayView</name>
    <message numerus="yes">
        <source>That was a detour. It costs %n extra move(s).</source>
        <translation>
            <numerusform>That was a detour. It costs %n extra move.</numerusform>
            <numerusform>That was a detour. It costs %n extra moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There it is, in %n move(s). Now you try!</source>
        <translation>
            <numerusform>There it is, in %n move. Now you try!</numerusform>
            <numerusform>There it is, in %n moves. Now you try!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Perfect! Nobody can do it in fewer than %n move(s).</source>
        <translation>
            <numerusform>Perfect! Nobody can do it in fewer than %n move.</numerusform>
            <numerusform>Perfect! Nobody can do it in fewer than %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You did it in %n move(s)! Can you find the way with %1?</source>
        <translation>
            <numerusform>You did it in %n move! Can you find the way with %1?</numerusform>
            <numerusform>You did it in %n moves! Can you find the way with %1?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You did it in %n move(s)! Could it be done in fewer?</source>
        <translation>
            <numerusform>You did it in %n move! Could it be done in fewer?</numerusform>
            <numerusform>You did it in %n moves! Could it be done in fewer?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::RaceLanes</name>
    <message numerus="yes">
        <source>%1 wins, in %n move(s)!</source>
        <translation>
            <numerusform>%1 wins, in %n move!</numerusform>
            <numerusform>%1 wins, in %n moves!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::ResultsWords</name>
    <message numerus="yes">
        <source>%n pupil(s)</source>
        <translation>
            <numerusform>%n pupil</numerusform>
            <numerusform>%n pupils</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n got it wrong</source>
        <translation>
            <numerusform>%n got it wrong</numerusform>
            <numerusform>%n got it wrong</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n solved it</source>
        <translation>
            <numerusform>%n solved it</numerusform>
            <numerusform>%n solved it</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::StageCards</name>
    <message numerus="yes">
        <source>① Top %n disc(s) to B</source>
        <translation>
            <numerusform>① Top %n disc to B</numerusform>
            <numerusform>① Top %n discs to B</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>③ The %n disc(s) to C</source>
        <translation>
            <numerusform>③ The %n disc to C</numerusform>
            <numerusform>③ The %n discs to C</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::StudyWords</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::TeachView</name>
    <message numerus="yes">
        <source>This page: %n minute(s)</source>
        <translation>
            <numerusform>This page: %n minute</numerusform>
            <numerusform>This page: %n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::WatchView</name>
    <message numerus="yes">
        <source>%n disc(s)</source>
        <translation>
            <numerusform>%n disc</numerusform>
            <numerusform>%n discs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gui::WorksheetView</name>
    <message numerus="yes">
        <source>%n page(s) of exercises, and as many with the answers.</source>
        <translation>
            <numerusform>%n page of exercises, and as many with the answers.</numerusform>
            <numerusform>%n pages of exercises, and as many with the answers.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>judge::Words</name>
    <message numerus="yes">
        <source>The tower reaches %1 in %n move(s), the fewest possible.</source>
        <translation>
            <numerusform>The tower reaches %1 in %n move, the fewest possible.</numerusform>
            <numerusform>The tower reaches %1 in %n moves, the fewest possible.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tower reaches %1, but in %n move(s), where %2 would do.</source>
        <translation>
            <numerusform>The tower reaches %1, but in %n move, where %2 would do.</numerusform>
            <numerusform>The tower reaches %1, but in %n moves, where %2 would do.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It stops after %n move(s), and the tower is not yet on %1.</source>
        <translation>
            <numerusform>It stops after %n move, and the tower is not yet on %1.</numerusform>
            <numerusform>It stops after %n moves, and the tower is not yet on %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Input %1: expected %n move(s) from A to C. %2</source>
        <translation>
            <numerusform>Input %1: expected %n move from A to C. %2</numerusform>
            <numerusform>Input %1: expected %n moves from A to C. %2</numerusform>
        </translation>
    </message>
</context>
</TS>
