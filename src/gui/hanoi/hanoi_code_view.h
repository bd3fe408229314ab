#pragma once

#include "gui/code/coding_view.h"
#include "hanoi/setups.h"

namespace gui {

class FillFunctionView;
class OutputView;
class TowerView;

/// Hanoi for those who write the program themselves.
class HanoiCodeView : public CodingView
{
    Q_OBJECT

public:
    /// With no folder for the draft, it has no part that runs a program.
    explicit HanoiCodeView(QWidget *parent = nullptr, const QString &draftFolder = {});

    void open(const hanoi::CodeSetup &setup);
    std::optional<ViewSetup> currentSetup() const override;
    bool take(const QMimeData &content) override;

private:
    void connectRunningParts();
    void showTracedTower();

    FillFunctionView *m_filling;
    OutputView *m_output;
    TowerView *m_tracedTower = nullptr;
    judge::Printout m_tracedMoves;
};

} // namespace gui
