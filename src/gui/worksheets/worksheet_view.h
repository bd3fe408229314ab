#pragma once

#include "gui/common/view.h"
#include "gui/worksheets/worksheet.h"
#include "gui/worksheets/worksheet_model.h"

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

    void open(const lessons::WorksheetSetup &setup) { m_model.open(setup); }

    std::optional<ViewSetup> currentSetup() const override { return m_model.setup(); }
    void present(const Presentation &presentation) override;
    bool hasDocument() const override { return true; }
    void saveAs() override;
    void copy() override;
    bool step(Direction direction) override { return m_model.playback().step(direction); }

protected:
    void retranslate() override;

private:
    void openTypedSheet();
    void showSetup();
    void showStep();

    std::unique_ptr<Ui::WorksheetView> m_ui;
    WorksheetModel m_model;
    bool m_isPresented = false;
};

} // namespace gui
