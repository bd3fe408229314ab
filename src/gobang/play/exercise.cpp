#include "gobang/play/exercise.h"

#include "gobang/teaching/question.h"

using namespace gobang;
using teaching::Goal;
using teaching::SteppedHint;
using teaching::Verdict;

namespace play {

Exercise::Exercise()
{
    m_pacer.setSingleShot(true);
    setPace(std::chrono::milliseconds(650));
    connect(&m_pacer, &QTimer::timeout, this, &Exercise::playNext);
    connect(&m_coach, &Coach::judged, this, &Exercise::accept);
    connect(&m_coach, &Coach::hinted, this, [this](const teaching::Hint &hint) {
        m_hint.emplace(hint);
        emit changed();
    });
}

void Exercise::start(const teaching::Task &task)
{
    m_task = task;
    m_answers = task.isQuestion() ? teaching::answersTo(task) : teaching::Points();
    m_wasMissed = m_wasHelped = false;
    restart();
}

void Exercise::restart()
{
    stop();
    m_remaining = m_task;
    m_game = Game(m_task.position);
    m_movesBeforeTurn = m_stepsShown = 0;
    m_found.clear();
    emit changed();
}

bool Exercise::hasTakenOtherWay() const
{
    const auto kindOf = [this](Point point) {
        const teaching::Made made(m_task.position, point);
        return std::tuple(made.hasOpenFour, made.fours, made.threes);
    };
    return m_task.goal == Goal::Win && turnsTaken() > 0
           && kindOf(*m_game.moves().front()) != kindOf(m_task.line.front());
}

std::optional<Point> Exercise::forbiddenBlock() const
{
    const teaching::Points fives = teaching::ownFives(m_remaining.position);
    if (fives.size() != 1
        || teaching::isAllowed(teaching::after(m_remaining.position, pass), fives.front()))
        return std::nullopt;
    return fives.front();
}

teaching::Figure Exercise::figure() const
{
    if (m_hint)
        return m_hint->step() == SteppedHint::Step::Idea ? teaching::Figure()
                                                         : m_hint->hint().figure;
    if (m_phase != Phase::Solved || m_game.outcome())
        return {};
    if (m_task.isQuestion())
        return teaching::figureOfAnswers(m_task, m_answers);
    return {teaching::figureOfThreats(m_task.position).rows};
}

void Exercise::choose(Point point)
{
    takeBack();
    if (m_phase != Phase::Asking || teaching::contains(m_found, point))
        return;
    if (teaching::contains(m_answers, point))
        return answer(point);
    if (const auto fault = m_game.check(point)) {
        emit refused(fault == MoveFault::Forbidden  ? Refusal::Forbidden
                     : fault == MoveFault::Occupied ? Refusal::Occupied
                                                    : Refusal::OffBoard,
                     point);
        return;
    }
    stop();
    m_phase = Phase::Answering;
    place(point);
    m_coach.judge(m_remaining, point);
    emit changed();
}

void Exercise::takeBack()
{
    if (m_phase != Phase::Wrong)
        return;
    stop();
    m_game.rewindTo(m_movesBeforeTurn);
    emit changed();
}

bool Exercise::mayHint() const
{
    return (m_phase == Phase::Asking || m_phase == Phase::Wrong) && !(m_hint && m_hint->isWhole());
}

void Exercise::askForHint()
{
    if (!mayHint())
        return;
    takeBack();
    m_wasHelped = true;
    if (m_hint) {
        m_hint->advance();
    } else if (m_task.isQuestion()) {
        const Point missing = *std::ranges::find_if(
            m_answers, [this](Point point) { return !teaching::contains(m_found, point); });
        m_hint.emplace(
            teaching::Hint{.move = missing, .figure = figureOfAnswers(m_task, {missing})},
            SteppedHint::Step::Rows);
    } else {
        m_coach.explain(m_remaining);
    }
    emit changed();
}

bool Exercise::showStep()
{
    if (m_phase == Phase::Solved)
        return false;
    if (m_phase != Phase::Showing) {
        stop();
        m_game.rewindTo(m_movesBeforeTurn);
        m_coming = m_task.isQuestion() ? teaching::Points() : m_remaining.line;
        m_found = m_answers;
    }
    if (!m_coming.empty()) {
        place(m_coming.front());
        m_coming.erase(m_coming.begin());
    }
    m_phase = m_coming.empty() ? Phase::Solved : Phase::Showing;
    m_wasHelped = true;
    ++m_stepsShown;
    emit changed();
    return true;
}

bool Exercise::hideStep()
{
    if (m_stepsShown == 0)
        return false;
    const int steps = m_stepsShown - 1;
    {
        const QSignalBlocker quiet(this);
        restart();
        while (m_stepsShown < steps && showStep()) {
        }
    }
    emit changed();
    return true;
}

void Exercise::answer(Point point)
{
    stop();
    m_found.push_back(point);
    // With one answer there is nothing more to look for, so the stone itself can go down.
    if (m_answers.size() == 1 && m_task.goal != Goal::Fouls)
        place(point);
    if (m_found.size() == m_answers.size())
        return finish();
    emit changed();
}

void Exercise::accept(const Verdict &verdict)
{
    m_verdict = verdict;
    m_coming = verdict.following;
    if (verdict.isWrong()) {
        m_phase = Phase::Wrong;
        m_miss = {m_remaining.position, *m_game.moves().back(), verdict};
        m_wasMissed = true;
        emit missed();
        emit changed();
    }
    if (m_coming.empty())
        playNext();
    else
        m_pacer.start();
}

void Exercise::playNext()
{
    if (!m_coming.empty()) {
        place(m_coming.front());
        m_coming.erase(m_coming.begin());
    }
    if (!m_coming.empty()) {
        m_pacer.start();
    } else if (m_verdict.result == Verdict::Result::Solved) {
        return finish();
    } else if (m_verdict.result == Verdict::Result::GoesOn) {
        m_remaining.position = m_game.position();
        m_remaining.line = m_verdict.line;
        m_movesBeforeTurn = m_game.moveCount();
        m_phase = Phase::Asking;
    }
    emit changed();
}

void Exercise::finish()
{
    m_phase = Phase::Solved;
    emit solved();
    emit changed();
}

void Exercise::place(Point point)
{
    m_game.play(point);
    emit stonePlaced();
}

/// Drops all that belongs to the last move, and asks again.
void Exercise::stop()
{
    m_coach.cancel();
    m_pacer.stop();
    m_coming.clear();
    m_miss.reset();
    m_hint.reset();
    m_phase = Phase::Asking;
}

} // namespace play
