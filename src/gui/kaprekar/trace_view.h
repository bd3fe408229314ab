#pragma once

#include "gui/common/view.h"
#include "gui/kaprekar/step_model.h"
#include "gui/kaprekar/trace_model.h"

#include <memory>

namespace Ui {
class TraceView;
}

namespace gui {

/// Follows one number, step by step.
class TraceView : public View
{
    Q_OBJECT

public:
    explicit TraceView(QWidget *parent = nullptr);
    ~TraceView() override;

    void open(const kaprekar::TraceSetup &setup);
    bool hidesResults() const { return m_model.hidesResults(); }

    bool hasDocument() const override { return true; }
    void saveAs() override;
    void copy() override;
    bool step(Direction direction) override { return m_model.playback().step(direction); }
    bool takesLetters() const override { return m_model.base() > 10; }

signals:
    void numberChanged(const kaprekar::Number &number);

protected:
    void retranslate() override;

private:
    void connectControls();
    void layOutKeypad();
    void showInput();
    void showTrace();
    void showBeat(bool animate);

    std::unique_ptr<Ui::TraceView> m_ui;
    TraceModel m_model;
    StepModel m_steps;
    int m_keypadBase = 0;
};

} // namespace gui
