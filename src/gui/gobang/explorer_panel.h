#pragma once

#include "gobang/play/explorer.h"
#include "gui/common/view.h"
#include "gui/gobang/board_painter.h"
#include "gui/gobang/collection_dialog.h"

#include <QStringListModel>

namespace Ui {
class ExplorerPanel;
}

namespace gui {

/// The open collection: a way into its list, and the moves that its games played in this position.
class ExplorerPanel : public View
{
    Q_OBJECT

public:
    explicit ExplorerPanel(QWidget *parent = nullptr);
    ~ExplorerPanel() override;

    /// This must be called before the panel is shown.
    void attach(play::Explorer &model);
    void decorate(BoardScene &scene) const;
    void setCompact(bool isCompact);
    /// Requires a collection.
    void showList();

signals:
    void moveChosen(gobang::Point move);
    void gameChosen(int game, std::optional<int> stones);

protected:
    void retranslate() override;

private:
    void refresh();
    QString score(const records::Results &results) const;
    void paintRow(QPainter &painter, const QRect &bounds, int row, bool isCurrent) const;

    std::unique_ptr<Ui::ExplorerPanel> m_ui;
    play::Explorer *m_model = nullptr;
    QStringListModel m_rows; ///< These say to a screen reader what the rows show.
    std::unique_ptr<CollectionDialog> m_list;
};

} // namespace gui
