#pragma once

#include <QByteArray>

#include <functional>

class QWidget;

namespace gui {

/// Asks in which language's encoding a file is, and passes on that encoding's name.
void askForEncoding(QWidget *parent, const std::function<void(const QByteArray &)> &chosen);

} // namespace gui
