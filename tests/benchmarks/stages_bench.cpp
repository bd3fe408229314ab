// A whole frame of every scene, presented at 1920x1080, beside an empty window of that size.

#include "benchmarks/measure.h"
#include "gui/look/scenes.h"
#include "helpers/screens.h"

#include <QDialog>
#include <QPixmapCache>

namespace {

class Stages : public helpers::GuiTest
{
public:
    void measure(const helpers::Scene &scene)
    {
        startAfresh();
        helpers::Set set(path(), helpers::screenNamed("1920x1080"));
        scene.arrange(set);
        if (set.window().findChild<QDialog *>())
            return;
        if (!set.window().isFullScreen())
            set.window().press(Qt::Key_F5);
        QCoreApplication::processEvents();
        // So that the worst frame is one that finds no board or stone ready.
        QPixmapCache::clear();
        benchmark::measure(scene.name, 100, [&] { set.window().repaint(); });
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
    Stages stages;
    for (const helpers::Scene &scene : helpers::scenes())
        stages.measure(scene);
}
