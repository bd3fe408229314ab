#pragma once

#include "gui/common/messages.h"
#include "gui/gobang/board_painter.h"
#include "gui/gobang/diagram.h"

#include <QDialog>

namespace Ui {
class DiagramDialog;
}

namespace gui {

/// Shows a diagram while its options are chosen, and copies or saves it.
class DiagramDialog : public QDialog
{
    Q_OBJECT

public:
    /// It reports to `messages`, which must outlast it.
    DiagramDialog(const BoardScene &scene, const DiagramOptions &options, Messages &messages,
                  QWidget *parent);
    ~DiagramDialog() override;

    DiagramOptions options() const;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    Diagram diagram() const { return {m_game, m_marks, options()}; }
    void refresh();
    void copy();
    void saveTo(const QString &path);

    std::unique_ptr<Ui::DiagramDialog> m_ui;
    gobang::Game m_game;
    std::vector<records::Mark> m_marks;
    Messages &m_messages;
};

} // namespace gui
