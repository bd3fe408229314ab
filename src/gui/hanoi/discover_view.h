#pragma once

#include "gui/common/view.h"
#include "gui/hanoi/discover_model.h"

#include <QStandardItemModel>

#include <memory>

namespace Ui {
class DiscoverView;
}

namespace gui {

/// From guessing 1, 3, 7, 15 to proving 2ⁿ − 1, one step at a time.
class DiscoverView : public View
{
    Q_OBJECT

public:
    explicit DiscoverView(QWidget *parent = nullptr);
    ~DiscoverView() override;

    void open(const hanoi::DiscoverSetup &setup) { m_model.open(setup); }

    bool step(Direction direction) override { return m_model.playback().step(direction); }
    bool stepInLesson(Direction direction) override { return m_model.stepInLesson(direction); }

protected:
    void retranslate() override;

private:
    void checkGuess();
    void showStep();
    void showTable();
    void markAskedRow();
    QString overflow() const;
    void showArgument();

    std::unique_ptr<Ui::DiscoverView> m_ui;
    QStandardItemModel m_table;
    DiscoverModel m_model;
};

} // namespace gui
