#pragma once

#include <QString>

class QAbstractButton;
class QLineEdit;
class QSpinBox;

namespace gui {

/// These show a model's value in a control without a signal. A control that has the value already
/// is left alone, since the user may be typing in it.
void showValue(QSpinBox *box, int value);
void showText(QLineEdit *field, const QString &text);

/// For a choice that only affects the display: restores it from the settings, and stores each
/// change.
void remember(QAbstractButton *button, const QString &key);

} // namespace gui
