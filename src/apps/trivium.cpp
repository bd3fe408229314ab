#include "apps/console.h"
#include "gui/shell/font_preload.h"
#include "gui/shell/main_window.h"
#include "gui/shell/settings.h"
#include "gui/shell/speaker.h"
#include "support/file_writing.h"

#include <QApplication>

#include <iostream>

namespace {

/// Needs no display, so that --help and a mistyped option work anywhere.
std::variant<gui::LaunchOptions, gui::LaunchOptions::Exit> readOptions(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    gui::applyLanguage(std::nullopt);
    return gui::LaunchOptions::parse(QCoreApplication::arguments());
}

} // namespace

int main(int argc, char *argv[])
{
    const auto parsed = readOptions(argc, argv);
    const auto *options = std::get_if<gui::LaunchOptions>(&parsed);
    if (const auto *exit = std::get_if<gui::LaunchOptions::Exit>(&parsed)) {
        [[maybe_unused]] const Utf8Console console;
        (exit->status == 0 ? std::cout : std::cerr) << exit->text.toStdString() << '\n';
        return exit->status;
    }

    std::jthread fonts = gui::preloadFonts();
    const QApplication application(argc, argv);
    fonts = {};
    QApplication::setDesktopFileName("org.trivium.Trivium");
    support::surviveFileSizeLimit();
    gui::setUpSettings();
    gui::applyLanguage(options->language ? options->language : gui::storedLanguage());
    const gui::Speaker speaker;
    gui::MainWindow window(*options);
    window.show();
    return QApplication::exec();
}
