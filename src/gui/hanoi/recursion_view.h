#pragma once

#include "gui/common/view.h"
#include "gui/hanoi/recursion_model.h"

#include <memory>

class QAbstractButton;

namespace Ui {
class RecursionView;
}

namespace gui {

/// The recursive function under a debugger: code, stack and tree in step with the discs.
class RecursionView : public View
{
    Q_OBJECT

public:
    explicit RecursionView(QWidget *parent = nullptr);
    ~RecursionView() override;

    void open(const hanoi::RecursionSetup &setup) { m_model.open(setup); }

    std::optional<ViewSetup> currentSetup() const override { return m_model.currentSetup(); }
    bool step(Direction direction) override { return m_model.playback().step(direction); }
    bool stepInLesson(Direction direction) override { return m_model.stepInLesson(direction); }

protected:
    void retranslate() override;

private:
    /// The buttons are in the order of RecursionSetup::Notation.
    std::array<QAbstractButton *, 3> notationButtons() const;
    void showSetup();
    void showStep();

    std::unique_ptr<Ui::RecursionView> m_ui;
    RecursionModel m_model;
};

} // namespace gui
