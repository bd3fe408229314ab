#pragma once

#include "gui/common/playback.h"
#include "gui/common/view.h"
#include "kaprekar/program.h"
#include "kaprekar/routine.h"

#include <memory>

class QAbstractButton;

namespace Ui {
class WhyView;
}

namespace gui {

/// Why the black holes exist, and how to write the exam's program.
class WhyView : public View
{
    Q_OBJECT

public:
    explicit WhyView(QWidget *parent = nullptr);
    ~WhyView() override;

    /// Makes it the class's number when the view is next shown, if it has three or four decimal
    /// digits.
    void suggestNumber(const kaprekar::Number &number) { m_suggestion = number; }

    bool hasDocument() const override { return true; }
    void saveAs() override;
    void copy() override;
    bool step(Direction direction) override { return m_playback.step(direction); }

    /// These open a topic at its first step.
    void openAlgebra();
    void openThreeDigitFlow();
    /// The program with three swaps, less the one omitted.
    void openProgram(int number, std::optional<kaprekar::program::Line> omitted);

protected:
    void retranslate() override;
    void showEvent(QShowEvent *event) override;

private:
    void open(QAbstractButton *topic);
    int neededWidth() const;
    const kaprekar::Number &number() const;
    kaprekar::program::Version version() const;

    void changeTopic();
    void readField();
    void offerExamples();
    void loadSteps();
    void showStep();
    void showFlow();
    void showProgram();

    std::unique_ptr<Ui::WhyView> m_ui;
    kaprekar::Number m_threeDigits = kaprekar::Number::fromValue(352, 3);
    kaprekar::Number m_fourDigits = kaprekar::Number::fromValue(3524, 4);
    std::optional<kaprekar::Number> m_suggestion;
    Playback m_playback;
};

} // namespace gui
