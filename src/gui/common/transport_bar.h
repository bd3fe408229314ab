#pragma once

#include "gui/common/playback.h"

#include <QPointer>
#include <QPushButton>

namespace gui {

/// The buttons that drive a Playback: reset, back, play or pause, and forward. It pauses when
/// they go out of sight.
class TransportBar : public QWidget
{
    Q_OBJECT

public:
    explicit TransportBar(QWidget *parent = nullptr);

    void attach(Playback &playback);
    QPushButton *playButton() const { return m_play; }

protected:
    void changeEvent(QEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    QPushButton *addButton(const char *name);
    void reserveWidth();
    void retranslate();
    void showPlaying();
    void showPlace();

    QPointer<Playback> m_playback; ///< A view's model is destroyed before its child widgets.
    QPushButton *m_reset;
    QPushButton *m_back;
    QPushButton *m_play;
    QPushButton *m_forward;
};

} // namespace gui
