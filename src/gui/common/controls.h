#pragma once

#include <QStringList>

class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace gui {

/// These show a model's value in a control without a signal. A control that has the value already
/// is left alone, since the user may be typing in it.
void showValue(QSpinBox *box, int value);
void showText(QLineEdit *field, const QString &text);
void showText(QPlainTextEdit *field, const QString &text);
void showChoice(QComboBox *box, const QStringList &choices, int index);

} // namespace gui
