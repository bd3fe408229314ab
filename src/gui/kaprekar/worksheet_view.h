#pragma once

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
    void save() override;

protected:
    void retranslate() override;
    void showEvent(QShowEvent *event) override;

private:
    void drawNumbers();
    Worksheet worksheet() const;
    void showWorksheet();

    std::unique_ptr<Ui::WorksheetView> m_ui;
    std::mt19937 m_random{std::random_device{}()};
    std::vector<std::vector<kaprekar::Number>> m_exercisesBySteps;
};

} // namespace gui
