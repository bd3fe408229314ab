#pragma once

#include "gobang/play/archive_model.h"
#include "gobang/play/collection_model.h"

#include <QDialog>

namespace Ui {
class GameChooser;
}

namespace gui {

/// Shows a list of games as cards, with a search, and lets the user pick one.
class GameChooser : public QDialog
{
    Q_OBJECT

public:
    /// These return at once, and call back if the user picks a game. Games in the archive can be
    /// deleted too.
    static void ask(QWidget *parent, const records::Archive &archive,
                    const std::function<void(const QString &path)> &chosen);
    static void ask(QWidget *parent, std::vector<records::Record> games,
                    const std::function<void(const records::Record &)> &chosen);

    ~GameChooser() override;

    /// It does nothing while no game is chosen.
    void accept() override;

private:
    GameChooser(QWidget *parent, const QString &title, std::unique_ptr<play::GameListModel> games);

    void allowDeleting(play::ArchiveModel &archive);
    int row() const;
    void refresh();
    QString status() const;

    std::unique_ptr<Ui::GameChooser> m_ui;
    std::unique_ptr<play::GameListModel> m_games;
    play::ArchiveModel *m_archive = nullptr;
    /// What has just happened. It stands in for the count until the next search.
    QString m_notice;
};

} // namespace gui
