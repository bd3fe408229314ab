#pragma once

#include "gui/common/view.h"
#include "gui/gobang/line_model.h"

namespace Ui {
class MovesPanel;
}

namespace gui {

/// A study's list of moves, its tree of variations, and the comment on the move that is shown.
class MovesPanel : public View
{
    Q_OBJECT

public:
    explicit MovesPanel(QWidget *parent = nullptr);
    ~MovesPanel() override;

    /// This must be called before the panel is shown.
    void attach(play::Study &study);
    /// Where height is short, the tree stands beside the list instead of under it.
    void setCompact(bool isCompact);

protected:
    void retranslate() override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void refresh();

    std::unique_ptr<Ui::MovesPanel> m_ui;
    play::Study *m_study = nullptr;
    std::unique_ptr<LineModel> m_line;
    QString m_shownComment;
};

} // namespace gui
