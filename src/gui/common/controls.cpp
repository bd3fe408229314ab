#include "gui/common/controls.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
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

void showChoice(QComboBox *box, const QStringList &choices, int index)
{
    const QSignalBlocker blocker(box);
    QStringList listed;
    for (int row = 0; row < box->count(); ++row)
        listed << box->itemText(row);
    if (listed != choices) {
        box->clear();
        box->addItems(choices);
    }
    box->setCurrentIndex(index);
}

void showText(QPlainTextEdit *field, const QString &text)
{
    const QSignalBlocker blocker(field);
    if (field->toPlainText() != text)
        field->setPlainText(text);
}

} // namespace gui
