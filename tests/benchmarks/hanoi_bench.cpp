// Seeking, painting and memory in the real Watch view, with 64 discs beside 4.

#include "benchmarks/measure.h"
#include "gui/common/theme.h"
#include "gui/hanoi/timeline.h"
#include "gui/hanoi/watch_view.h"
#include "helpers/memory.h"

#include <QApplication>
#include <QSettings>
#include <QSpinBox>
#include <QTemporaryDir>

#include <random>

int main(int argc, char *argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QTemporaryDir folder;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder.path());
    gui::applyTheme();

    QWidget empty;
    gui::WatchView view;
    for (QWidget *widget : {&empty, static_cast<QWidget *>(&view)}) {
        widget->resize(1920, 1080);
        widget->show();
    }
    QCoreApplication::processEvents();
    benchmark::measure("frame at 1920x1080, empty widget", 200, [&] { empty.repaint(); });

    std::mt19937_64 random(1);
    const auto seekAnywhere = [&](int discs) {
        emit view.findChild<gui::Timeline *>()->sought(random() & hanoi::towerCost(discs));
    };
    // Twice, because the first round fills the caches of fonts and glyphs for both.
    for (const int discs : {4, 64, 4, 64}) {
        view.findChild<QSpinBox *>("discs")->setValue(discs);
        QCoreApplication::processEvents();
        const std::string name = std::to_string(discs) + " discs";
        benchmark::measure("seek, " + name, 2000, [&] { seekAnywhere(discs); });
        benchmark::measure("seek and whole frame at 1920x1080, " + name, 200, [&] {
            seekAnywhere(discs);
            view.repaint();
        });
        QCoreApplication::processEvents();
        std::printf("heap with %s: %lld KiB\n", name.c_str(),
                    helpers::heapBytes().value_or(0) / 1024);
    }
}
