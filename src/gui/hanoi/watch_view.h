#pragma once

#include "gui/common/view.h"
#include "gui/hanoi/watch_model.h"

#include <memory>

namespace Ui {
class WatchView;
}

namespace gui {

/// The computer moves a tower of any height.
class WatchView : public View
{
    Q_OBJECT

public:
    explicit WatchView(QWidget *parent = nullptr);
    ~WatchView() override;

    void open(const hanoi::WatchSetup &setup);

    std::optional<ViewSetup> currentSetup() const override;
    bool hasDocument() const override { return true; }
    void saveAs() override;
    void copy() override;
    bool step(Direction direction) override { return m_model.playback().step(direction); }
    bool stepInLesson(Direction direction) override { return m_model.stepInLesson(direction); }

protected:
    void retranslate() override;

private:
    void connectControls();
    void seekTypedMove();
    /// Explains in a notice why a list that is too long is refused.
    std::optional<QByteArray> listOfMoves();

    void showSetup();
    void showSpeed();
    void showStep(bool animate);
    QStringList figures() const;

    std::unique_ptr<Ui::WatchView> m_ui;
    WatchModel m_model;
};

} // namespace gui
