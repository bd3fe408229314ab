#pragma once

#include "gui/common/messages.h"
#include "gui/common/view.h"
#include "gui/hanoi/play_model.h"

#include <memory>

class QAbstractButton;

namespace Ui {
class PlayView;
}

namespace gui {

/// The pupil moves the discs.
class PlayView : public View
{
    Q_OBJECT

public:
    explicit PlayView(QWidget *parent = nullptr);
    ~PlayView() override;

    void open(const hanoi::PlaySetup &setup) { m_model.open(setup); }

    bool step(Direction direction) override { return m_model.step(direction); }
    QWidget *keyTarget() const override;

protected:
    void retranslate() override;
    void hideEvent(QHideEvent *event) override;

private:
    void connectControls();
    void connectModel();
    /// The buttons are in the order of PlaySetup::Kind.
    std::array<QAbstractButton *, 3> kindButtons() const;

    void refresh();
    QString caption() const;
    std::optional<Prompt> prompt();

    std::unique_ptr<Ui::PlayView> m_ui;
    PlayModel m_model;
};

} // namespace gui
