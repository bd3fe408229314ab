#include "gui/gobang/board.h"
#include "gui/look/scenes.h"

#include <QClipboard>

namespace helpers {

Window &study(Set &set, const QString &game)
{
    QGuiApplication::clipboard()->setText(game);
    set.window().press(Qt::CTRL | Qt::Key_V);
    return set.window();
}

std::vector<Scene> studyScenes()
{
    return {
        {"gobang-study",
         [](Set &set) {
             study(set,
                   "(;PB[Table 1]PW[Table 2];B[hh];W[ig];B[ih];W[gh];B[hg]C[White has to choose.]"
                   "(;W[hi];B[if])(;W[hf])(;W[ii]))")
                 .press(Qt::Key_PageUp);
             set.window().press(Qt::Key_PageUp);
         }},
        {"gobang-set-up", [](Set &set) { click(study(set, someMoves), "setUp"); }},
        {"gobang-analysis",
         [](Set &set) {
             click(study(set, "h8 i9 i8 g8 h9"), "showAnalysis");
             await([&] { return !boardIn(set.window()).scene().advice.empty(); });
         }},
        {"gobang-review",
         [](Set &set) {
             click(study(set, "h8 i9 i8 g9 g8 j10 j8 k8 f8"), "showReview");
             await([&] { return !boardIn(set.window()).scene().advice.empty(); });
         }},
        {"dialog-collection", [](Set &set) { study(set, "(;B[hh];W[ii])(;B[aa])"); }},
    };
}

} // namespace helpers
