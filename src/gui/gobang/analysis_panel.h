#pragma once

#include "gobang/play/position_analysis.h"
#include "gui/common/view.h"
#include "gui/gobang/board_painter.h"

namespace Ui {
class AnalysisPanel;
}

namespace gui {

class CandidateButton;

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
    /// With little room, only a line that is won or lost is shown whole.
    void setCompact(bool isCompact);

signals:
    void lineAsked(const std::vector<gobang::Point> &line);

protected:
    void retranslate() override;

private:
    void refresh();
    void listThreads();
    void showCandidates();
    std::array<CandidateButton *, engine::Analyser::candidateCount> buttons() const;
    QString status() const;
    QString progress() const;
    static QString verdict(const engine::Analysis::Candidate &candidate);
    static QString tag(const engine::Analysis::Candidate &candidate);

    std::unique_ptr<Ui::AnalysisPanel> m_ui;
    play::PositionAnalysis *m_model = nullptr;
    bool m_isCompact = false;
};

} // namespace gui
