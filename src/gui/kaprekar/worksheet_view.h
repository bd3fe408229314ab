#pragma once

#include "gui/common/playback.h"
#include "gui/common/view.h"
#include "gui/kaprekar/worksheet.h"

#include <random>

namespace Ui {
class WorksheetView;
}

namespace gui {

/// Makes worksheets to print.
class WorksheetView : public View
{
    Q_OBJECT

public:
    explicit WorksheetView(QWidget *parent = nullptr);
    ~WorksheetView() override;

    bool hasDocument() const override { return true; }
    void saveAs() override;
    void copy() override;
    bool step(Direction direction) override { return m_playback.step(direction); }

protected:
    void retranslate() override;
    void showEvent(QShowEvent *event) override;

private:
    void drawNumbers();
    Worksheet worksheet() const;
    void showWorksheet();
    void showStep();

    std::unique_ptr<Ui::WorksheetView> m_ui;
    std::mt19937 m_random{std::random_device{}()};
    std::vector<std::vector<kaprekar::Number>> m_exercisesBySteps;
    /// The pages come first; then each exercise, and its answer.
    Playback m_playback;
};

} // namespace gui
