#include "gui/gobang/study_scene.h"

namespace gui {

BoardScene sceneOf(const play::Study &study, const play::Preferences &preferences)
{
    const gobang::GameTree &tree = study.tree();
    BoardScene scene{study.replay().game, preferences.showsNumbers, preferences.marksThreats};
    scene.marks = records::marksOf(tree, study.cursor());
    const auto children = tree.children(study.cursor());
    if (children.size() < 2 || study.isMarking())
        return scene;

    // Letters mark the next moves, or dots if the record has labels of its own.
    constexpr int letters = 26;
    const bool isLabelled =
        std::ranges::count(scene.marks, records::Mark::Shape::Label, &records::Mark::shape) > 0;
    const int count = std::min(static_cast<int>(children.size()), tree.size() * tree.size());
    for (int index = 0; index < count; ++index) {
        if (const auto turn = tree.turn(children[index]);
            turn && turn->move && !scene.isMarked(*turn->move)
            && std::ranges::count(scene.labels, *turn->move,
                                  &std::pair<gobang::Point, QString>::first)
                   == 0)
            scene.labels.emplace_back(*turn->move,
                                      index < letters && !isLabelled ? QChar('A' + index) : u'•');
    }
    return scene;
}

} // namespace gui
