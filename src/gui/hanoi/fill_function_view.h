#pragma once

#include "gui/common/messages.h"
#include "gui/common/view.h"
#include "gui/hanoi/fill_function_model.h"

#include <memory>

namespace Ui {
class FillFunctionView;
}

namespace gui {

/// The class fills in the recursive function, and sees it run as written.
class FillFunctionView : public View
{
    Q_OBJECT

public:
    FillFunctionView();
    ~FillFunctionView() override;

    FillFunctionModel &model() { return m_model; }
    bool step(Direction direction) override { return m_model.playback().step(direction); }
    bool stepInLesson(Direction direction) override { return m_model.stride(direction); }

protected:
    void retranslate() override;

private:
    void refresh();
    void showRun();
    QString question() const;
    QString narration(const std::vector<hanoi::Frame> &stack) const;
    Message ending();
    QString failure() const;

    std::unique_ptr<Ui::FillFunctionView> m_ui;
    FillFunctionModel m_model;
};

} // namespace gui
