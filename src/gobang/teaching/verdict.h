#pragma once

#include "gobang/engine/forced_win.h"
#include "gobang/teaching/task.h"

#include <stop_token>

namespace teaching {

/// What the coach makes of a learner's move.
struct Verdict
{
    enum class Result : std::uint8_t {
        Solved,
        GoesOn,
        Loses,       ///< The moves that follow end in the opponent's five.
        WinIsGone,   ///< After the reply, it is certain that no fours and threes win.
        WinNotFound, ///< After the reply, the solver ran out of nodes.
        NotAsked,    ///< The point is no answer to the question.
    };

    Result result = Result::Solved;
    /// The moves that follow on the board, the opponent's first.
    Points following{};
    /// If the task goes on, this is its line from there.
    Points line{};

    bool isWrong() const { return result > Result::GoesOn; }
};

/// Judges an allowed move. Any move that reaches the goal is right, whatever the task's own line
/// is. For a question, the move must be a wrong one.
Verdict judge(const Task &task, gobang::Point move, const std::stop_token &stop = {});

/// Returns the win by which `judge` would refute a defence that has led to this position.
engine::ForcedWin findRefutation(const gobang::Start &position, const std::stop_token &stop = {});

} // namespace teaching
