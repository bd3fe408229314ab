#pragma once

#include "gui/classroom/work.h"
#include "gui/common/playback.h"

#include <QWidget>

class QMenu;

namespace Ui {
class WorkView;
}

namespace gui {

/// One card's work, large, with its replay and what the teacher can do about it.
class WorkView : public QWidget
{
    Q_OBJECT

public:
    WorkView(ClassSession &session, QWidget *parent);
    ~WorkView() override;

    void open(Subject subject);
    /// Returns whether the subject is still there. At the end of its replay, it follows the pupil.
    bool refresh();
    bool step(Direction direction) { return !isCovered() && m_playback.step(direction); }

signals:
    void closed();

protected:
    void changeEvent(QEvent *event) override;

private:
    bool isCovered() const { return m_work.isSecret && !m_isUncovered; }
    void showStep();
    void listPupilCommands(QMenu &menu);
    void listDecisions(QMenu &menu);
    void askForName(int pupil);

    std::unique_ptr<Ui::WorkView> m_ui;
    ClassSession &m_session;
    Subject m_subject;
    Work m_work;
    bool m_isUncovered = false;
    Playback m_playback;
};

} // namespace gui
