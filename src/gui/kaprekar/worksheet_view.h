#pragma once

#include "gui/common/view.h"
#include "gui/kaprekar/worksheet.h"
#include "gui/kaprekar/worksheet_model.h"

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

    void open(const kaprekar::WorksheetSetup &setup) { m_model.open(setup); }

    bool hasDocument() const override { return true; }
    void saveAs() override;
    void copy() override;
    bool step(Direction direction) override { return m_model.playback().step(direction); }

protected:
    void retranslate() override;

private:
    Worksheet worksheet() const { return {m_model.exercises(), m_model.language()}; }
    void showSetup();
    void showStep();

    std::unique_ptr<Ui::WorksheetView> m_ui;
    WorksheetModel m_model;
};

} // namespace gui
