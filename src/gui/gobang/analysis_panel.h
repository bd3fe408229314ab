#pragma once

#include "gobang/play/coach.h"
#include "gui/common/view.h"
#include "gui/gobang/board_painter.h"

#include <QTimer>

class QPushButton;

namespace Ui {
class AnalysisPanel;
}

namespace gui {

/// The best few moves of a position, and their lines. It thinks only while it is shown.
class AnalysisPanel : public View
{
    Q_OBJECT

public:
    explicit AnalysisPanel(QWidget *parent = nullptr);
    ~AnalysisPanel() override;

    /// Nothing where the game cannot go on, or while nobody looks: it then stops thinking.
    void setPosition(const std::optional<gobang::Start> &position);
    void decorate(BoardScene &scene) const;

signals:
    void decorationChanged();

protected:
    void retranslate() override;

private:
    void restart();
    void refresh();
    void setPlayingOut(bool playingOut);
    std::array<QPushButton *, 3> buttons() const;
    const engine::Analysis::Candidate *selected() const;
    QString status() const;

    std::unique_ptr<Ui::AnalysisPanel> m_ui;
    std::optional<gobang::Start> m_position;
    engine::Analysis m_analysis;
    bool m_isFinal = false;
    std::size_t m_stonesShown = 0; ///< Of the line that is being played out.
    QTimer m_nextStone;
    play::Coach m_coach;
};

} // namespace gui
