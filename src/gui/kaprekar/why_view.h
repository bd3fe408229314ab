#pragma once

#include "gui/common/view.h"
#include "gui/kaprekar/why_model.h"
#include "kaprekar/flow.h"

#include <array>
#include <memory>

class QAbstractButton;

namespace Ui {
class WhyView;
}

namespace gui {

/// Why the black holes exist, and how to write a program that counts the steps to 495.
class WhyView : public View
{
    Q_OBJECT

public:
    explicit WhyView(QWidget *parent = nullptr);
    ~WhyView() override;

    void open(const kaprekar::WhySetup &setup) { m_model.open(setup); }
    /// Makes it the class's number when the view is next shown, if it has three or four decimal
    /// digits.
    void suggestNumber(const kaprekar::Number &number) { m_suggestion = number; }

    std::optional<ViewSetup> currentSetup() const override { return m_model.currentSetup(); }
    bool stepInLesson(Direction direction) override { return m_model.stepInLesson(direction); }
    bool hasDocument() const override { return true; }
    void saveAs() override;
    void copy() override;
    bool step(Direction direction) override { return m_model.playback().step(direction); }

protected:
    void retranslate() override;
    void showEvent(QShowEvent *event) override;

private:
    /// The buttons are in the order of WhySetup::Topic.
    std::array<QAbstractButton *, 4> topicButtons() const;
    /// Nothing unless the field holds a number of the width that the topic needs.
    std::optional<kaprekar::Number> typedNumber() const;
    QImage picture() const;

    void showTopic();
    void showProblem();
    void showExamples();
    void showStep();
    void showFlow();
    static QString flowNote(const std::vector<kaprekar::FlowNode> &nodes,
                            const kaprekar::Number &reached);
    void showProgram();

    std::unique_ptr<Ui::WhyView> m_ui;
    WhyModel m_model;
    std::optional<kaprekar::Number> m_suggestion;
};

} // namespace gui
