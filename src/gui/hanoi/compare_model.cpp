#include "gui/hanoi/compare_model.h"

using namespace hanoi;

namespace gui {
namespace {

/// Goes wrong as a pupil does who carries the smaller tower to the wrong peg, or else by the first
/// wrong move that there is, and then makes the best of it.
std::vector<Move> strayRoute(const Puzzle &puzzle)
{
    if (const auto advice = puzzle.remaining().first; advice && advice->chain.size() > 1) {
        Position astray = puzzle.start();
        astray.putRange(1, advice->chain[1].discs, advice->chain[0].move.to);
        if (puzzle.rule() == Rule::Classic && astray != puzzle.start())
            return puzzle.after(Puzzle(puzzle.start(), astray).finished().moves())
                .finished()
                .moves();
    }
    for (Puzzle route = puzzle; !route.isSolved();
         route = route.after({route.remaining().first->move()})) {
        for (const Peg to : {Peg::A, Peg::B, Peg::C}) {
            Puzzle tried = route;
            if (to != tried.position().pegOf(1) && !tried.move(1, to)
                && tried.wasteOfLastMove() > 0)
                return tried.finished().moves();
        }
    }
    return puzzle.finished().moves();
}

} // namespace

CompareModel::CompareModel()
{
    m_playback.setRate(1);
    connect(&m_playback, &Playback::moved, this, &CompareModel::changed);
}

void CompareModel::load(const Puzzle &puzzle, const std::vector<Puzzle> &attempts,
                        std::vector<std::vector<Move>> examples)
{
    m_puzzle = puzzle.restarted();
    const bool prefersAttempts = examples.empty();
    if (prefersAttempts)
        examples = {strayRoute(m_puzzle), m_puzzle.finished().moves()};
    m_routes.clear();
    for (int number = 1; const Puzzle &attempt : attempts)
        m_routes.push_back({Route::Source::Pupil, number++, attempt.moves()});
    for (int number = 1; const std::vector<Move> &example : examples)
        m_routes.push_back({Route::Source::Example, number++, example});

    const auto pupils = static_cast<int>(attempts.size());
    const int last = static_cast<int>(m_routes.size()) - 1;
    if (prefersAttempts && pupils > 1)
        m_chosen = {pupils - 2, pupils - 1};
    else if (prefersAttempts && pupils == 1)
        m_chosen = {0, m_routes[0].moves == m_routes[last].moves ? 1 : last};
    else
        m_chosen = {pupils, last};
    rewind();
}

void CompareModel::choose(int side, int route)
{
    m_chosen[side] = route;
    rewind();
}

Puzzle CompareModel::replayed(int side) const
{
    std::vector<Move> made = moves(side);
    made.resize(std::min<std::size_t>(made.size(), movesShown()));
    return m_puzzle.after(made);
}

int CompareModel::commonMoves() const
{
    return static_cast<int>(std::ranges::mismatch(moves(0), moves(1)).in1 - moves(0).begin());
}

void CompareModel::rewind()
{
    m_playback.pause();
    m_playback.load(std::max(moves(0).size(), moves(1).size()));
}

} // namespace gui
