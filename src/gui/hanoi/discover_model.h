#pragma once

#include "gui/common/playback.h"
#include "hanoi/setups.h"

namespace gui {

/// How far the class has come from guessing the numbers of moves to proving their formula.
class DiscoverModel : public QObject
{
    Q_OBJECT

public:
    DiscoverModel();

    void open(const hanoi::DiscoverSetup &setup);
    Playback &playback() { return m_playback; }
    hanoi::Step step() const { return m_playback.index(); }
    int revealedRows() const;
    bool isGuessing() const { return revealedRows() < hanoi::DiscoverSetup::rowCount; }

    /// Reveals the rows above it too.
    void reveal(int row);
    /// Compares a guess with the first secret row, and reveals the row if they are equal.
    std::strong_ordering guess(hanoi::MoveCount moves);
    bool stepInLesson(Direction direction);

private:
    hanoi::DiscoverSetup m_setup;
    Playback m_playback;
};

} // namespace gui
