#pragma once

#include "gui/common/playback.h"
#include "hanoi/puzzle.h"

namespace gui {

/// Two routes through one puzzle, on sides 0 and 1, replayed move by move.
class CompareModel : public QObject
{
    Q_OBJECT

public:
    struct Route
    {
        enum class Source : std::uint8_t { Pupil, Example };

        Source source = Source::Pupil;
        /// Routes of each source are counted from 1.
        int number = 1;
        std::vector<hanoi::Move> moves;
    };

    CompareModel();

    /// Offers the attempts and the examples. Without examples it makes two, and then prefers the
    /// newest attempts.
    void load(const hanoi::Puzzle &puzzle, const std::vector<hanoi::Puzzle> &attempts,
              std::vector<std::vector<hanoi::Move>> examples);
    void choose(int side, int route);

    const std::vector<Route> &routes() const { return m_routes; }
    int chosen(int side) const { return m_chosen[side]; }
    const std::vector<hanoi::Move> &moves(int side) const { return m_routes[m_chosen[side]].moves; }
    Playback &playback() { return m_playback; }
    int movesShown() const { return static_cast<int>(m_playback.index()); }
    /// Returns that side as far as it has been replayed.
    hanoi::Puzzle replayed(int side) const;
    /// Returns how many moves the two have in common before they part.
    int commonMoves() const;

signals:
    void changed();

private:
    void rewind();

    hanoi::Puzzle m_puzzle{{}, {}};
    std::vector<Route> m_routes{Route()};
    std::array<int, 2> m_chosen{};
    Playback m_playback;
};

} // namespace gui
