// Every page turn and step of the built-in lessons at 1920x1080, each with its whole frame, beside
// the frame of an empty window. It starts cold, and walks each lesson forward and then back.

#include "benchmarks/measure.h"
#include "gui/look/scenes.h"
#include "helpers/lessons.h"
#include "helpers/screens.h"

namespace {

class Lessons : public helpers::GuiTest
{
public:
    void measure(const QString &id, support::Language language)
    {
        startAfresh();
        gui::applyLanguage(language);
        helpers::Set set(path(), helpers::screenNamed("1920x1080"));
        helpers::Window &window = set.window();
        window.press(Qt::Key_F5);
        const lessons::Run &run = helpers::teach(window, id);
        QCoreApplication::processEvents();
        std::vector<double> turns;
        std::vector<double> steps;
        const auto press = [&](gui::Direction direction) {
            const int before = run.index();
            const double time = benchmark::milliseconds([&] {
                helpers::lessonsIn(window).teachView().step(direction);
                QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
                window.repaint();
            });
            (run.index() == before ? steps : turns).push_back(time);
            QCoreApplication::processEvents();
        };
        while (!run.isOver())
            press(gui::Direction::Forward);
        while (run.index() > 0)
            press(gui::Direction::Back);
        const std::string name = (id + ' ' + support::codeOf(language)).toStdString();
        benchmark::report(name + ": page", turns);
        benchmark::report(name + ": step", steps);
    }
};

} // namespace

int main(int argc, char *argv[])
{
    const auto application = helpers::applicationWithScreens(argc, argv);
    {
        QMainWindow empty;
        empty.setGeometry(helpers::screenNamed("1920x1080").geometry());
        empty.show();
        QCoreApplication::processEvents();
        benchmark::measure("empty QMainWindow", 100, [&] { empty.repaint(); });
    }
    Lessons walker;
    for (const auto language : {support::Language::Chinese, support::Language::English}) {
        for (const QString &id : lessons::builtInIds())
            walker.measure(id, language);
    }
}
