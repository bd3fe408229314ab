#pragma once

#include "gui/common/playback.h"
#include "gui/common/view.h"
#include "hanoi/recursion.h"

#include <memory>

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

    bool step(Direction direction) override { return m_playback.step(direction); }
    bool stride(Direction direction, hanoi::Recursion::Stride stride);
    void setTower(int discs);

protected:
    void retranslate() override;

private:
    void loadRecursion();
    void showStep();

    std::unique_ptr<Ui::RecursionView> m_ui;
    hanoi::Recursion m_recursion{1};
    Playback m_playback;
};

} // namespace gui
