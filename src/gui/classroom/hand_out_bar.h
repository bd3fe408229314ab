#pragma once

#include "lessons/class_task.h"

#include <QMap>
#include <QWidget>

class QLabel;
class QPushButton;

namespace gui {

class ClassSession;
class WallButtons;

/// A lesson's buttons for an open class: they hand the page's task out, and put the class's work on
/// the page. With no class, there are none.
class HandOutBar : public QWidget
{
    Q_OBJECT

public:
    HandOutBar(ClassSession &session, QWidget *parent);

    void startLesson() { m_activityOfPage.clear(); }
    void setPage(int page, const std::optional<lessons::ClassTask> &task);
    /// The teacher has stepped on. An answer ends the question; any other step is on the page's own
    /// view, which the wall must not hide.
    void noteStep(bool showsAnswer);
    bool showsWall() const { return m_showsWall; }

signals:
    void showsWallChanged();

protected:
    void changeEvent(QEvent *event) override;

private:
    bool isHandedOut() const;
    void handOut();
    void setShowsWall(bool shows);
    void refresh();

    ClassSession &m_session;
    int m_page = 0;
    std::optional<lessons::ClassTask> m_task;
    QMap<int, int> m_activityOfPage;
    /// This page's task is on its way to the journal.
    std::optional<int> m_pageBeingHandedOut;
    bool m_showsWall = false;
    QLabel *m_progress;
    QPushButton *m_hand;
    WallButtons *m_wallButtons;
    QPushButton *m_eyesFront;
};

} // namespace gui
