#pragma once

#include "gui/common/view.h"
#include "hanoi/puzzle.h"

#include <QTimer>

#include <memory>

namespace Ui {
class PlayView;
}

namespace gui {

class Confetti;

/// The pupil moves the discs.
class PlayView : public View
{
    Q_OBJECT

public:
    explicit PlayView(QWidget *parent = nullptr);
    ~PlayView() override;

    /// Goes through the moves made, and past the last of them along a shortest way.
    bool step(Direction direction) override;
    QWidget *keyTarget() const override;

    void setTower(int discs);

protected:
    void retranslate() override;
    void hideEvent(QHideEvent *event) override;

private:
    enum class Mode : std::uint8_t { Solving, SettingStart, SettingGoal };

    void begin(hanoi::Puzzle puzzle, Mode mode = Mode::Solving);
    void beginChosenKind();
    void confirmSetUp();
    void moveDisc(int disc, hanoi::Peg to);
    void undo();
    void redo();
    void showHint();
    void setFinishing(bool finishing);
    void makeBestMove();

    /// Stops whatever else is going on, before the position is changed by a button.
    void interrupt();
    void showPuzzle();
    void celebrateIfSolved();
    QString caption() const;

    std::unique_ptr<Ui::PlayView> m_ui;
    Confetti *m_confetti = nullptr;
    std::mt19937 m_random{std::random_device{}()};
    hanoi::Puzzle m_puzzle{{}, {}};
    Mode m_mode = Mode::Solving;
    bool m_wasFinishedForPupil = false;
    QTimer m_finisher;
};

} // namespace gui
