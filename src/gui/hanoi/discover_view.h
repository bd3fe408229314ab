#pragma once

#include "gui/common/view.h"
#include "gui/hanoi/discover_model.h"

#include <QStandardItemModel>

#include <memory>

class QAbstractButton;

namespace Ui {
class DiscoverView;
}

namespace gui {

/// From guessing 1, 3, 7, 15 to proving 2ⁿ − 1, one step at a time, with the discoveries on
/// the way.
class DiscoverView : public View
{
    Q_OBJECT

public:
    explicit DiscoverView(QWidget *parent = nullptr);
    ~DiscoverView() override;

    void open(const hanoi::DiscoverSetup &setup) { m_model.open(setup); }

    bool step(Direction direction) override { return m_model.playback().step(direction); }
    std::optional<ViewSetup> currentSetup() const override { return m_model.setup(); }
    bool isWorkedByHand() const override { return m_model.takesGuess(); }

protected:
    void retranslate() override;

private:
    void checkGuess();
    /// The buttons are in the order of DiscoverSetup::Topic.
    std::array<QAbstractButton *, 4> topicButtons() const;
    void connectPanel();
    void showStep(bool isNextStep = false);
    void showPanel();
    void showTable();
    void markAskedRow();
    QString footnote() const;
    void showScene(bool isNextStep);

    std::unique_ptr<Ui::DiscoverView> m_ui;
    QStandardItemModel m_table;
    DiscoverModel m_model;
};

} // namespace gui
