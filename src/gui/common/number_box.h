#pragma once

#include <QSpinBox>

namespace gui {

/// A spin box that also takes the full-width digits of a Chinese input method.
class NumberBox : public QSpinBox
{
public:
    explicit NumberBox(QWidget *parent = nullptr) : QSpinBox(parent)
    {
        setAlignment(Qt::AlignCenter);
        setKeyboardTracking(false);
    }

protected:
    QValidator::State validate(QString &input, int &cursor) const override
    {
        input = input.normalized(QString::NormalizationForm_KC);
        return QSpinBox::validate(input, cursor);
    }
};

} // namespace gui
