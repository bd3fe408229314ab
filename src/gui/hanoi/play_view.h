#pragma once

#include "gui/common/messages.h"
#include "gui/common/view.h"
#include "gui/hanoi/compare_model.h"
#include "gui/hanoi/play_model.h"
#include "gui/hanoi/race_model.h"

#include <memory>

class QAbstractButton;

namespace Ui {
class PlayView;
}

namespace gui {

/// Pupils move the discs, alone or in a race, and compare their routes.
class PlayView : public View
{
    Q_OBJECT

public:
    explicit PlayView(QWidget *parent = nullptr);
    ~PlayView() override;

    void open(const hanoi::PlaySetup &setup) { m_model.open(setup); }

    std::optional<ViewSetup> currentSetup() const override;
    bool isWorkedByHand() const override { return activity() != Activity::Compare; }
    bool step(Direction direction) override;
    QWidget *keyTarget() const override;

protected:
    void retranslate() override;
    void hideEvent(QHideEvent *event) override;

private:
    using Activity = hanoi::PlaySetup::Activity;

    /// A puzzle is set up on the single tower, whatever is done with it afterwards.
    Activity activity() const;
    void connectControls();
    void connectModel();
    void connectActivities();
    void beginActivity();
    /// The buttons are in the order of PlaySetup::Kind.
    std::array<QAbstractButton *, 3> kindButtons() const;

    /// These are in the order of PlaySetup::Activity.
    std::array<QAbstractButton *, 3> activityButtons() const;
    void refresh();
    void showTower();
    void showPanel();
    void showButtons();
    void showWords();
    QString caption() const;
    std::optional<Prompt> prompt();
    Prompt hintPrompt(const PlayModel::Hint &hint);

    std::unique_ptr<Ui::PlayView> m_ui;
    PlayModel m_model;
    RaceModel m_race;
    CompareModel m_comparison;
};

} // namespace gui
