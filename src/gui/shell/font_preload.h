#pragma once

#include <thread>

namespace gui {

/// Has the system read its list of fonts on another thread, while Qt connects to the display. Qt
/// would otherwise wait for both in turn.
[[nodiscard]] std::jthread preloadFonts();

} // namespace gui
