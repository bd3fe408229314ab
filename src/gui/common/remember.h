#pragma once

#include <QString>

class QAbstractButton;
class QAbstractSlider;
class QComboBox;
class QLineEdit;
class QSpinBox;

namespace gui {

/// Gives a control the value stored under `key`, if there is a usable one, and stores each change.
void remember(QAbstractButton *button, const QString &key);
void remember(QAbstractSlider *slider, const QString &key);
void remember(QComboBox *box, const QString &key);
void remember(QLineEdit *field, const QString &key);
void remember(QSpinBox *box, const QString &key);

} // namespace gui
