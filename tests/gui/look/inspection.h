#pragma once

#include <QStringList>

class QWidget;

namespace helpers {

// Each of these takes a window on show, and returns a line for each fault.

/// Clipped or colliding text, overlapping controls, and a window larger than its screen.
QStringList layoutFaults(QWidget &window);

/// Captions, code and tables that are set smaller than `least`.
QStringList smallPrint(QWidget &window, qreal least);

/// What a keyboard cannot reach, a finger cannot hit, or a screen reader cannot name.
QStringList accessFaults(QWidget &window);

/// The size of the largest text that has a word in it. A disc or a card has only a number.
qreal largestWords(QWidget &parent);

/// All the text that the widget and its children paint, a run to a line.
QString allText(QWidget &parent);

/// Looks for every kind of fault, and puts the name before each. With TRIVIUM_PICTURES set to a
/// folder, it saves a picture of that name there.
QStringList inspect(QWidget &window, const QString &name);

void silenceOffscreenWarnings();

} // namespace helpers
