#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace gui {

/// Asks which of `count` games to open. Returns at once; rows are described as they come into view.
void chooseGame(QWidget *parent, const QString &title, int count,
                std::function<QString(int)> describe, const std::function<void(int)> &chosen);

} // namespace gui
