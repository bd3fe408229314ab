#pragma once

#include <QWidget>

class QPushButton;
class QStackedWidget;
class QTabBar;

namespace gui {

/// The band above the views: the tabs, the open tab's switcher, and the teacher's buttons. In a
/// narrow window the buttons keep only their icons.
class Header : public QWidget
{
    Q_OBJECT

public:
    explicit Header(QWidget *parent);

    /// The header becomes the owner of the tab's switcher.
    void addTab(QTabBar *switcher);

    QTabBar &tabBar() const { return *m_tabs; }
    QPushButton &lessonsButton() const { return *m_lessons; }
    QPushButton &classButton() const { return *m_class; }
    QPushButton &presentButton() const { return *m_present; }

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void fit();

    QTabBar *m_tabs;
    QStackedWidget *m_switchers;
    QPushButton *m_lessons;
    QPushButton *m_class;
    QPushButton *m_present;
};

} // namespace gui
