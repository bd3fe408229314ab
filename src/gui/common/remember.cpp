#include "gui/common/remember.h"

#include "support/settings.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace gui {
namespace {

auto storeUnder(const QString &key)
{
    return [key](const QVariant &value) { support::storeSetting(key, value); };
}

int storedNumber(const QString &key, int fallback, int minimum, int maximum)
{
    bool isNumber = false;
    const int value = support::setting(key).toInt(&isNumber);
    return isNumber && value >= minimum && value <= maximum ? value : fallback;
}

} // namespace

void remember(QAbstractButton *button, const QString &key)
{
    button->setChecked(support::setting(key, button->isChecked()).toBool());
    QObject::connect(button, &QAbstractButton::toggled, button, storeUnder(key));
}

void remember(QAbstractSlider *slider, const QString &key)
{
    slider->setValue(storedNumber(key, slider->value(), slider->minimum(), slider->maximum()));
    QObject::connect(slider, &QAbstractSlider::valueChanged, slider, storeUnder(key));
}

void remember(QComboBox *box, const QString &key)
{
    box->setCurrentIndex(storedNumber(key, box->currentIndex(), 0, box->count() - 1));
    QObject::connect(box, &QComboBox::currentIndexChanged, box, storeUnder(key));
}

void remember(QLineEdit *field, const QString &key)
{
    field->setText(support::setting(key, field->text()).toString());
    QObject::connect(field, &QLineEdit::textChanged, field, storeUnder(key));
}

void remember(QSpinBox *box, const QString &key)
{
    box->setValue(storedNumber(key, box->value(), box->minimum(), box->maximum()));
    QObject::connect(box, &QSpinBox::valueChanged, box, storeUnder(key));
}

} // namespace gui
