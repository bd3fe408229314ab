#pragma once

#include <QWidget>

class QPushButton;

namespace gui {

class ClassSession;

/// The buttons that show an activity's results, and turn the wall between its two sides.
class WallButtons : public QWidget
{
    Q_OBJECT

public:
    explicit WallButtons(QWidget *parent = nullptr);

    void attach(ClassSession &session);

protected:
    void changeEvent(QEvent *event) override;

private:
    void refresh();

    ClassSession *m_session = nullptr;
    QPushButton *m_reveal;
    QPushButton *m_turn;
};

} // namespace gui
