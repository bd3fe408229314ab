#pragma once

#include "gui/common/messages.h"
#include "gui/common/view.h"
#include "gui/kaprekar/fill_program_model.h"

#include <memory>

namespace Ui {
class FillProgramView;
}

namespace gui {

/// The class fills in the program that counts the steps to 495, and sees it run as written.
class FillProgramView : public View
{
    Q_OBJECT

public:
    FillProgramView();
    ~FillProgramView() override;

    FillProgramModel &model() { return m_model; }
    bool step(Direction direction) override { return m_model.playback().step(direction); }
    bool stepInLesson(Direction direction) override { return m_model.stepByRound(direction); }

protected:
    void retranslate() override;

private:
    void refresh();
    void showVariables();
    QString question() const;
    QString narration() const;
    Message ending();
    QString advice() const;
    QString failure() const;

    std::unique_ptr<Ui::FillProgramView> m_ui;
    FillProgramModel m_model;
};

} // namespace gui
