#pragma once

#include <QPushButton>

namespace gui {

/// Switches all sounds off and on, and shows which they are.
class MuteButton : public QPushButton
{
    Q_OBJECT

public:
    explicit MuteButton(QWidget *parent = nullptr);

protected:
    void changeEvent(QEvent *event) override;

private:
    void refresh();
};

} // namespace gui
