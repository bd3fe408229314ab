#include "gui/shell/font_preload.h"

#include <QLibrary>

namespace gui {

std::jthread preloadFonts()
{
    // Where there is no Fontconfig, there is nothing to do.
    auto *const initialise =
        reinterpret_cast<int (*)()>(QLibrary::resolve("fontconfig", 1, "FcInit"));
    return initialise ? std::jthread(initialise) : std::jthread();
}

} // namespace gui
