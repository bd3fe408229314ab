#pragma once

#include "gui/common/messages.h"
#include "gui/common/view.h"
#include "gui/hanoi/output_model.h"

#include <memory>

namespace Ui {
class OutputView;
}

namespace gui {

/// Plays what a program printed on the tower, and gives the verdict.
class OutputView : public View
{
    Q_OBJECT

public:
    OutputView();
    ~OutputView() override;

    OutputModel &model() { return m_model; }
    bool take(const QMimeData &content) override;
    bool chooseFile() override;
    bool step(Direction direction) override { return m_model.playback().step(direction); }
    bool isBusy() const override { return m_model.isBusy(); }

protected:
    void retranslate() override;

private:
    void fitLines();
    void refresh();
    QString caption() const;
    QString verdictText() const;
    Message verdict();

    std::unique_ptr<Ui::OutputView> m_ui;
    OutputModel m_model;
};

} // namespace gui
