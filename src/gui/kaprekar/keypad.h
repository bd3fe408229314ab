#pragma once

#include <QWidget>

class QLineEdit;

namespace gui {

/// Digit keys for a whiteboard, which type into a field.
class Keypad : public QWidget
{
    Q_OBJECT

public:
    explicit Keypad(QWidget *parent = nullptr);

    void layOut(QLineEdit &field, int base);
};

} // namespace gui
