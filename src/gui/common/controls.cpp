#include "gui/common/controls.h"

#include "support/settings.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QSpinBox>

namespace gui {

void showValue(QSpinBox *box, int value)
{
    const QSignalBlocker blocker(box);
    if (box->value() != value)
        box->setValue(value);
}

void showText(QLineEdit *field, const QString &text)
{
    const QSignalBlocker blocker(field);
    if (field->text() != text)
        field->setText(text);
}

void remember(QAbstractButton *button, const QString &key)
{
    button->setChecked(support::setting(key, button->isChecked()).toBool());
    QObject::connect(button, &QAbstractButton::toggled, button,
                     [key](bool isChecked) { support::storeSetting(key, isChecked); });
}

} // namespace gui
