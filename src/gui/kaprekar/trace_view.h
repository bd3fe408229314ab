#pragma once

#include "gui/common/view.h"
#include "gui/kaprekar/hand_model.h"
#include "gui/kaprekar/step_model.h"
#include "gui/kaprekar/trace_model.h"
#include "gui/kaprekar/wall_model.h"

#include <memory>

class QAbstractButton;

namespace Ui {
class TraceView;
}

namespace gui {

/// Follows one number, shown or worked by hand, or the numbers of a whole class.
class TraceView : public View
{
    Q_OBJECT

public:
    explicit TraceView(QWidget *parent = nullptr);
    ~TraceView() override;

    void open(const kaprekar::TraceSetup &setup);
    bool hidesResults() const { return m_model.hidesResults(); }

    std::optional<ViewSetup> currentSetup() const override;
    bool isWorkedByHand() const override { return m_model.mode() == Mode::Wall; }
    bool hasDocument() const override { return m_model.mode() == Mode::Cards; }
    void saveAs() override;
    void copy() override;
    bool step(Direction direction) override;
    QWidget *keyTarget() const override;
    bool takesLetters() const override { return m_model.base() > 10; }

signals:
    void numberChanged(const kaprekar::Number &number);

protected:
    void retranslate() override;

private:
    using Mode = TraceModel::Mode;

    /// The buttons are in the order of TraceSetup::Mode.
    std::array<QAbstractButton *, 3> modeButtons() const;
    void connectControls();
    void connectHand();
    void connectWall();
    void showMode();
    void showHand();
    void showWall();
    void layOutKeypad();
    void showInput();
    void showTrace();
    void showBeat(bool animate);

    std::unique_ptr<Ui::TraceView> m_ui;
    TraceModel m_model;
    HandModel m_hand;
    WallModel m_wall;
    StepModel m_steps;
    int m_keypadBase = 0;
};

} // namespace gui
