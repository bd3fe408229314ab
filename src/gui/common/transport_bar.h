#pragma once

#include <QWidget>

class QPushButton;

namespace gui {

class Playback;

/// The buttons that drive a Playback: reset, back, play or pause, and forward.
class TransportBar : public QWidget
{
    Q_OBJECT

public:
    explicit TransportBar(QWidget *parent = nullptr);

    void attach(Playback &playback);

protected:
    void changeEvent(QEvent *event) override;

private:
    QPushButton *addButton(const char *name);
    void reserveWidth();
    void retranslate();
    void showPlaying();
    void showPlace();

    Playback *m_playback = nullptr;
    QPushButton *m_reset;
    QPushButton *m_back;
    QPushButton *m_play;
    QPushButton *m_forward;
};

} // namespace gui
