#pragma once

#include "gobang/play/explorer.h"
#include "gui/gobang/collection_table.h"

#include <QDialog>

namespace Ui {
class CollectionDialog;
}

namespace gui {

/// Lists a collection's games, and lets the user pick one. Its search and order last while the
/// collection is open.
class CollectionDialog : public QDialog
{
    Q_OBJECT

public:
    /// Requires that the explorer has a collection, and keeps it.
    CollectionDialog(const play::Explorer &explorer, QWidget *parent);
    ~CollectionDialog() override;

    void open() override;
    /// It does nothing while no game is chosen.
    void accept() override;

signals:
    /// A game that was found by the position has it after `stones` stones.
    void chosen(int game, std::optional<int> stones);

protected:
    void changeEvent(QEvent *event) override;

private:
    void filter();
    void refresh();

    std::unique_ptr<Ui::CollectionDialog> m_ui;
    const play::Explorer &m_explorer;
    CollectionTable m_table;
};

} // namespace gui
