#pragma once

#include <QWidget>

class QButtonGroup;

namespace play {
class LocalGame;
}

namespace gui {

/// Names the drawing of a level, or of play::outsideEngine.
QString faceOf(int opponent);

/// The ten opponents' faces. The chosen one has a ring, and those that the user has beaten a tick.
class OpponentPicker : public QWidget
{
    Q_OBJECT

public:
    explicit OpponentPicker(QWidget *parent = nullptr);

    void showLadder(const play::LocalGame &game);

signals:
    void picked(int level);

private:
    QButtonGroup *m_faces;
};

} // namespace gui
