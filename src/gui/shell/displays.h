#pragma once

#include <functional>

class QMenu;
class QScreen;
class QWidget;

namespace gui {

/// The display last chosen for presenting, if it is connected; else the one that the window is on.
QScreen &chosenDisplay(const QWidget &window);

/// Fills the menu with the displays. Choosing one remembers it, and calls back.
void listDisplays(QMenu &menu, const QWidget &window, const std::function<void(QScreen &)> &chosen);

} // namespace gui
