#include "gui/gobang/board.h"
#include "gui/look/scenes.h"
#include "helpers/large_files.h"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QPushButton>

namespace helpers {

Window &study(Set &set, const QString &text)
{
    QGuiApplication::clipboard()->setText(text);
    set.window().press(Qt::CTRL | Qt::Key_V);
    return set.window();
}

namespace {

Window &studyNotes(Set &set)
{
    Window &window =
        study(set, "(;RU[Renju]PB[Table 1]PW[Table 2];B[hh];W[ig];B[ih];W[gh];B[hg]TR[hh][hg]"
                   "C[White has to choose.](;W[hi];B[if])(;W[hf])(;W[ii]))");
    window.press(Qt::Key_PageUp);
    window.press(Qt::Key_PageUp);
    return window;
}

/// The panel's figures would differ from run to run while it thinks.
void analyse(Window &window)
{
    click(window, "showAnalysis");
    await([&] { return !boardIn(window).scene().advice.empty(); });
    click(window, "think");
}

} // namespace

std::vector<Scene> studyScenes()
{
    return {
        {"gobang-study", [](Set &set) { studyNotes(set); }},
        {"gobang-marks", [](Set &set) { click(studyNotes(set), "marks"); }},
        {"gobang-set-up", [](Set &set) { click(study(set, someMoves), "setUp"); }},
        {"gobang-analysis", [](Set &set) { analyse(studyNotes(set)); }},
        {"gobang-analysis-win",
         [](Set &set) { analyse(study(set, "(;RU[0];B[hh];W[ao];B[ig];W[oo];B[jh];W[aa])")); }},
        {"gobang-explorer",
         [](Set &set) {
             Window &window = study(set, databaseWith(300));
             click(*shown<QDialogButtonBox>(window).button(QDialogButtonBox::Open));
             window.activateWindow();
             await([&] { return QApplication::activeWindow() == &window; });
             click(window, "toStart");
             for (int moves = 0; moves < 2; ++moves)
                 click(window, "forward");
         }},
        {"gobang-review",
         [](Set &set) {
             click(study(set, "h8 i9 i8 g9 g8 j10 j8 k8 f8"), "showReview");
             await([&] { return !boardIn(set.window()).scene().advice.empty(); });
         }},
        {"dialog-collection", [](Set &set) { study(set, databaseWith(300)); }},
        {"dialog-details", [](Set &set) { click(studyNotes(set), "details"); }},
        {"dialog-diagram", [](Set &set) { click(studyNotes(set), "diagram"); }},
    };
}

} // namespace helpers
