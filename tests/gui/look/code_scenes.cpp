#include "gui/code/parts.h"
#include "gui/look/scenes.h"

#include <QComboBox>
#include <QSlider>

using judge::Language;
using judge::Task;

namespace helpers {
namespace {

void showFunction(Set &set, const QString &fields)
{
    set.window().open(std::get<hanoi::CodeSetup>(lessons::parseSetup(
        "hanoi/code base=move n1=n-1 from1=from n2=n-1 from2=spare to2=to spare2=from " + fields)));
}

std::vector<Scene> scenesWithNoTool()
{
    return {
        {"code-fill",
         [](Set &set) {
             fill(openPart(set.window(), "hanoi", "fillIn"),
                  {"n == 1", "move(1, from, to);", "n - 1", "from"});
         }},
        {"code-illegal",
         [](Set &set) { showFunction(set, "if=n==1 to1=to spare1=spare step=99"); }},
        {"code-overflow",
         [](Set &set) { showFunction(set, "if=false to1=spare spare1=to step=99"); }},
        {"code-fill-program",
         [](Set &set) {
             fill(openPart(set.window(), "kaprekar", "fillIn"), {"0", "n != 495", "n/100"});
         }},
        {"code-program-run",
         [](Set &set) {
             kaprekar::CodeSetup setup{.filling = kaprekar::filled::rightFilling(), .step = 99};
             setup.filling[kaprekar::filled::ThirdSwap] = 3;
             set.window().open(setup);
         }},
        {"code-no-output", [](Set &set) { openPart(set.window(), "hanoi", "checkOutput"); }},
        {"code-output",
         [](Set &set) {
             pasteOutput(
                 openPart(set.window(), "hanoi", "checkOutput"),
                 "How many discs? 3\n1. disc 1: A->C\n2. disc 2: A->B\n3. disc 1: C->A\n"
                 "4. disc 3: A->C\n5. disc 1: B->A\n6. disc 2: B->C\n7. disc 1: A->C\n7 moves");
             click(set.window(), "toEnd");
         }},
        {"code-examples", [](Set &set) { openPart(set.window(), "kaprekar", "examples"); }},
        {"code-empty-editor", [](Set &set) { openPart(set.window(), "hanoi", "write"); }},
        {"code-no-homework", [](Set &set) { openPart(set.window(), "kaprekar", "homework"); }},
    };
}

void judgeHomework(Set &set)
{
    int number = 0;
    for (const QStringList &slip : {QStringList(),
                                    {"'A', 'C', 'B'", "'A', 'B', 'C'"},
                                    {"from, spare, to)", "from, to, spare)"},
                                    {"n == 1", "n == 99"},
                                    {"return;", "return"}})
        writtenFile(set.path(QString("Class 2/pupil %1.c").arg(++number)),
                    toFile(altered(Task::Hanoi, Language::C, slip)));
    writtenFile(set.path("Class 2/pupil 6.docx"), "PK");
    Window &window = openPart(set.window(), "hanoi", "homework");
    drop(window, set.path("Class 2"));
    click(window, "judge");
    window.press(Qt::CTRL | Qt::Key_Return);
    awaitIdle(window);
}

std::vector<Scene> scenesThatRun()
{
    return {
        {"code-judged",
         [](Set &set) {
             writeAndPress(
                 openPart(set.window(), "hanoi", "write"),
                 altered(Task::Hanoi, Language::Python, {"src, spare, to)", "src, to, spare)"})
                     .text,
                 "judge");
         }},
        {"code-consent",
         [](Set &set) {
             drop(openPart(set.window(), "kaprekar", "write"),
                  writtenFile(set.path("pupil 7.c"),
                              toFile(listingFor(Task::ThreeDigits, Language::C))));
             click(set.window(), "judge");
         }},
        {"code-trace",
         [](Set &set) {
             writeAndPress(openPart(set.window(), "hanoi", "write"),
                           listingFor(Task::Hanoi, Language::Python).text, "trace");
             shown<QSlider>(set.window(), "place").setValue(19);
         }},
        {"code-homework", judgeHomework},
    };
}

} // namespace

std::vector<Scene> codeScenes()
{
    std::vector<Scene> all = scenesWithNoTool();
    if (!tools().python.isEmpty() && !tools().c.isEmpty())
        std::ranges::copy(scenesThatRun(), std::back_inserter(all));
    return all;
}

} // namespace helpers
