#pragma once

#include "lessons/class_task.h"

#include <QWidget>

class QLabel;
class QMenu;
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

    /// The class keeps the page's name with its work, so that a page finds it after a restart.
    void setPage(const QString &name, const std::optional<lessons::ClassTask> &task);
    /// Ends the page's task and shows its results, before the page's own steps can tell the answer.
    /// It returns whether there was anything to end.
    bool revealResults();
    void setShowsWall(bool shows);
    bool showsWall() const { return m_showsWall; }

signals:
    void showsWallChanged();

protected:
    void changeEvent(QEvent *event) override;

private:
    /// Returns the index of the activity that this page has handed out.
    std::optional<int> activity() const;
    void handOut();
    void listMore(QMenu &menu);
    void showHowToJoin();
    void refresh();

    ClassSession &m_session;
    QString m_page;
    std::optional<lessons::ClassTask> m_task;
    /// While this is on its way to the journal, a second tap does nothing.
    bool m_isHandingOut = false;
    bool m_showsWall = false;
    QLabel *m_progress;
    QPushButton *m_hand;
    WallButtons *m_wallButtons;
    QPushButton *m_eyesFront;
    QPushButton *m_more;
};

} // namespace gui
