#pragma once

#include "gui/common/playback.h"
#include "gui/common/view.h"
#include "gui/kaprekar/step_model.h"

#include <memory>
#include <random>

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

    /// Traces it with its leading zeros kept.
    void setNumber(const kaprekar::Number &number);

    void hideEachResult();

    bool hasDocument() const override { return true; }
    void saveAs() override;
    void copy() override;
    bool step(Direction direction) override { return m_playback.step(direction); }
    bool takesLetters() const override;

signals:
    void numberChanged(const kaprekar::Number &number);

protected:
    void retranslate() override;

private:
    void changeBase();
    void pickRandomNumber();
    /// Says beside the field what is wrong with it, if anything.
    std::optional<kaprekar::Number> checkField();
    void traceField();
    void fitNumberFont();
    void showBeat(bool animate);

    std::unique_ptr<Ui::TraceView> m_ui;
    kaprekar::Trace m_trace;
    StepModel m_steps;
    /// Each step has four beats, one for each row of cards; the whole journey comes last.
    Playback m_playback;
    std::mt19937 m_random{std::random_device{}()};
};

} // namespace gui
