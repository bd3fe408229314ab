#pragma once

#include "gobang/play/position_analysis.h"
#include "gui/common/view.h"
#include "gui/gobang/board_painter.h"

class QPushButton;

namespace Ui {
class AnalysisPanel;
}

namespace gui {

/// The best few moves of a position, and their lines.
class AnalysisPanel : public View
{
    Q_OBJECT

public:
    explicit AnalysisPanel(QWidget *parent = nullptr);
    ~AnalysisPanel() override;

    /// This must be called before the panel is shown.
    void attach(play::PositionAnalysis &model);
    void decorate(BoardScene &scene) const;

protected:
    void retranslate() override;

private:
    void refresh();
    std::array<QPushButton *, 3> buttons() const;
    QString status() const;

    std::unique_ptr<Ui::AnalysisPanel> m_ui;
    play::PositionAnalysis *m_model = nullptr;
};

} // namespace gui
