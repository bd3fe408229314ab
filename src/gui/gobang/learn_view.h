#pragma once

#include "gobang/play/learning.h"
#include "gobang/play/preferences.h"
#include "gui/common/messages.h"
#include "gui/common/view.h"

namespace Ui {
class LearnView;
}

namespace gui {

/// The course and the puzzles.
class LearnView : public View
{
    Q_OBJECT

public:
    explicit LearnView(play::Progress &progress, QWidget *parent = nullptr);
    ~LearnView() override;

    void open(const gobang::LearnSetup &setup) { m_learning.open(setup); }
    /// Sets a position from a review as a puzzle.
    void practise(const teaching::Task &task) { m_learning.practise(task); }
    void setPreferences(const play::Preferences &preferences);
    play::Learning &learning() { return m_learning; }

    std::optional<ViewSetup> currentSetup() const override;
    void present(const Presentation &presentation) override;
    bool isWorkedByHand() const override { return true; }
    bool step(Direction direction) override;
    bool stepInLesson(Direction direction) override;
    QWidget *keyTarget() const override;
    bool takesArrows() const override;

signals:
    void gameAsked();
    /// The learner is done with a position from a review.
    void reviewAsked();

protected:
    void retranslate() override;

private:
    void connectControls();
    void markMoments();
    void refresh();
    void showBoard();
    void showTask();
    std::optional<Prompt> prompt();
    std::optional<Prompt> instructionPrompt() const;
    QString progressNote() const;
    Prompt hintPrompt(const teaching::SteppedHint &hint);
    Prompt solvedPrompt();
    QString praise() const;
    QString nextLabel() const;
    void goOn();

    std::unique_ptr<Ui::LearnView> m_ui;
    play::Learning m_learning;
    play::Exercise &m_exercise = m_learning.exercise();
    /// A lesson's page keeps to its one task.
    bool m_isOnPage = false;
};

} // namespace gui
