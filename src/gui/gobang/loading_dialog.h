#pragma once

class QWidget;

namespace play {
class FileLoader;
}

namespace gui {

/// Shows the loader's progress, with Cancel, whenever a file takes a while.
void showProgressOf(play::FileLoader &loader, QWidget *parent);

} // namespace gui
