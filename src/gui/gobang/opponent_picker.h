#pragma once

#include "gobang/play/ladder.h"

#include <QWidget>

class QButtonGroup;

namespace play {
class LocalGame;
}

namespace gui {

/// Names the drawing of a level, or of play::outsideEngine.
QString faceOf(int opponent);

/// The ten opponents' faces. The chosen one has a ring, those beaten alone a tick, and those beaten
/// with help a bulb.
class OpponentPicker : public QWidget
{
    Q_OBJECT

public:
    explicit OpponentPicker(QWidget *parent = nullptr);

    void showLadder(const play::LocalGame &game);

signals:
    void picked(int level);

private:
    static QString describe(play::Victory victory);

    QButtonGroup *m_faces;
};

} // namespace gui
