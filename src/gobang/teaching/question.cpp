#include "gobang/teaching/question.h"

#include "gobang/engine/solver.h"

#include <algorithm>

using namespace gobang;

namespace teaching {
namespace {

bool isQuietThreat(const Start &start, Point point, const Made &made)
{
    return made.fours + made.threes == 0
           && !engine::solve({after(after(start, point), pass), true}).line.empty();
}

bool isAnswer(const Task &question, Point point)
{
    const Start &start = question.position;
    if (!isAllowed(start, point))
        return question.goal == Goal::Fouls;
    const Made made(start, point);
    switch (question.goal) {
    case Goal::NamedPoints: return contains(question.line, point);
    case Goal::Fives: return makesFive(start, point);
    case Goal::OpenFours: return made.hasOpenFour;
    case Goal::Fours: return made.fours > 0;
    case Goal::OpenThrees: return made.threes > 0;
    case Goal::DoubleTwos: return made.twos >= 2;
    case Goal::DoubleThreats: return made.isDoubleThreat();
    case Goal::QuietThreats: return isQuietThreat(start, point, made);
    case Goal::BlocksOfFour: return threatenedFives(start) == Points{point};
    default: return false;
    }
}

} // namespace

Points answersTo(const Task &question)
{
    if (question.goal == Goal::BlocksOfThree)
        return blocksOfThrees(question.position);
    Points answers;
    question.position.board.forEachPoint([&](Point point) {
        if (question.position.board.isFree(point) && isAnswer(question, point))
            answers.push_back(point);
    });
    return answers;
}

Figure figureOfAnswers(const Task &question, const Points &answers)
{
    const Start &start = question.position;
    if (question.goal == Goal::BlocksOfFour || question.goal == Goal::BlocksOfThree)
        return {figureOfThreats(start).rows};
    Figure figure;
    for (const Point point : answers) {
        std::ranges::copy(question.goal == Goal::Fouls ? foulLines(start.board, point)
                                                       : figureOfMove(start, point).rows,
                          std::back_inserter(figure.rows));
    }
    return figure;
}

} // namespace teaching
