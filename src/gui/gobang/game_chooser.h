#pragma once

#include "gobang/play/archive_model.h"

#include <QDialog>

namespace Ui {
class GameChooser;
}

namespace gui {

/// Shows the archive's games as cards, with a search, and lets the user pick or delete one.
class GameChooser : public QDialog
{
    Q_OBJECT

public:
    /// It returns at once, and calls back if the user picks a game.
    static void ask(QWidget *parent, const records::Archive &archive,
                    const std::function<void(const QString &path)> &chosen);

    ~GameChooser() override;

    /// It does nothing while no game is chosen.
    void accept() override;

private:
    GameChooser(QWidget *parent, const records::Archive &archive);

    void connectDeleting();
    int row() const;
    void refresh();
    QString status() const;

    std::unique_ptr<Ui::GameChooser> m_ui;
    play::ArchiveModel m_games;
    /// What has just happened. It stands in for the count until the next search.
    QString m_notice;
};

} // namespace gui
