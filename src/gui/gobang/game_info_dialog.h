#pragma once

#include "gobang/records/game_info.h"

#include <QDialog>

namespace Ui {
class GameInfoDialog;
}

namespace gui {

/// Asks for a game's players, event, date and result.
class GameInfoDialog : public QDialog
{
    Q_OBJECT

public:
    GameInfoDialog(const records::Record &record, QWidget *parent);
    ~GameInfoDialog() override;

    records::GameInfo info() const;

private:
    std::unique_ptr<Ui::GameInfoDialog> m_ui;
    records::GameInfo m_before;
    int m_resultBefore = 0;
};

} // namespace gui
