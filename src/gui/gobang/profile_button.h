#pragma once

#include "gobang/play/progress.h"

#include <QPushButton>

namespace gui {

/// Says who is learning. Its menu chooses, adds, renames and removes profiles.
class ProfileButton : public QPushButton
{
    Q_OBJECT

public:
    explicit ProfileButton(QWidget *parent = nullptr);

    /// This must be called before the button is shown.
    void attach(play::Progress &progress);

protected:
    void changeEvent(QEvent *event) override;

private:
    using NameTaker = bool (play::Progress::*)(const QString &);

    void refresh();
    void fillMenu();
    void askForName(NameTaker take, const QString &label, const QString &name);
    void askToRemove();

    play::Progress *m_progress = nullptr;
};

} // namespace gui
