#include "gui/classroom/teacher.h"
#include "gui/gobang/board.h"
#include "gui/look/scenes.h"
#include "helpers/lessons.h"

namespace helpers {
namespace {

constexpr auto fourDiscs = "AB AC BC AB CA CB AB AC BC BA CA BC AB AC BC";

/// The pupils stay connected for as long as the window is there.
Teacher &classOf(Set &set, int pupils)
{
    const auto teacher = std::make_shared<Teacher>(set.window(), pupils);
    QObject::connect(&teacher->session, &QObject::destroyed, [teacher] {});
    return *teacher;
}

Teacher &towers(Set &set, int pupils)
{
    Teacher &teacher = classOf(set, pupils);
    teacher.start("hanoi discs=4");
    for (int pupil = 0; pupil < std::min(pupils, 24); ++pupil) {
        const QString detour = QString("AB BA ").repeated(pupil == 9 ? 5 : pupil % 4);
        teacher.move(pupil,
                     detour + (pupil == 9 ? "" : QString(fourDiscs).left(3 * (pupil * 7 % 22))));
    }
    teacher.awaitWall();
    return teacher;
}

Teacher &games(Set &set, int pupils)
{
    Teacher &teacher = classOf(set, pupils);
    teacher.start("swiss");
    for (const QString &point : words("h8 i9 i8 g8 h9 h7")) {
        for (Browser &pupil : teacher.pupils)
            pupil.put(point);
    }
    teacher.awaitWall();
    return teacher;
}

void blackHoles(Set &set)
{
    Teacher &teacher = classOf(set, 12);
    teacher.start("black-hole");
    for (int number = 127; Browser & pupil : teacher.pupils)
        pupil.act({{"type", "PICK"}, {"number", QString::number(number += 61)}});
    teacher.press("reveal");
}

void question(Set &set)
{
    Teacher &teacher = classOf(set, 12);
    teacher.start("question right=B\n14\n15\n16");
    for (int pupil = 0; pupil < 11; ++pupil)
        teacher.pupils[pupil].act(
            {{"type", "ANSWER"}, {"answer", QString("BABCB").mid(pupil % 5, 1)}});
    teacher.press("reveal");
}

void chooseActivity(Set &set, const QString &kind)
{
    classOf(set, 0);
    click(set.window(), "start");
    click(set.window(), kind);
}

} // namespace

std::vector<Scene> classScenes()
{
    return {
        {"class-closed", [](Set &set) { click(set.window(), "class"); }},
        {"class-empty", [](Set &set) { classOf(set, 0); }},
        {"class-towers", [](Set &set) { towers(set, 24); }},
        {"class-sixty", [](Set &set) { towers(set, 60); }},
        {"class-spread", [](Set &set) { towers(set, 24).press("reveal"); }},
        {"class-replay",
         [](Set &set) {
             towers(set, 2);
             tapCard(shown<gui::WallGrid>(set.window()), 1);
         }},
        {"class-black-holes", blackHoles},
        {"class-question", question},
        {"class-puzzles",
         [](Set &set) {
             Teacher &teacher = classOf(set, 6);
             teacher.start("puzzles");
             teacher.press("turn");
         }},
        {"class-solutions",
         [](Set &set) {
             Teacher &teacher = classOf(set, 6);
             teacher.start("puzzles level=4");
             teacher.press("reveal");
         }},
        {"class-games", [](Set &set) { games(set, 11); }},
        {"class-standings", [](Set &set) { games(set, 5).press("turn"); }},
        {"class-in-lesson",
         [](Set &set) {
             Teacher &teacher = classOf(set, 24);
             teach(set.window(), "hanoi-children-short", 2);
             teacher.press("handOut");
         }},
        {"class-earlier",
         [](Set &set) {
             gui::ClassSession &session = classOf(set, 5).session;
             QEventLoop loop;
             session.end([&loop] { loop.quit(); });
             loop.exec();
             set.window().visit("class/earlier");
             QTRY_VERIFY(shown<QPushButton>(set.window(), "reopen").isEnabled());
         }},
        {"class-choose-question", [](Set &set) { chooseActivity(set, "question"); }},
        {"class-choose-tournament", [](Set &set) { chooseActivity(set, "tournament"); }},
        {"gobang-table-for-a-phone",
         [](Set &set) {
             enterLobby(set.window(), "Table 1");
             click(set.window(), "host");
             click(set.window(), "invite");
         }},
    };
}

} // namespace helpers
