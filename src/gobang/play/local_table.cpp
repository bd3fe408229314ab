#include "gobang/play/local_table.h"

#include "gobang/play/ladder.h"
#include "gobang/records/match_json.h"

using namespace gobang;

namespace play {
namespace {

std::optional<MatchState> stateOf(const records::Autosave::Saved &saved)
{
    const GameTree &tree = saved.record.tree;
    auto state = records::readMatchState(saved.context["match"].toObject(),
                                         tree.replay(tree.endOfLine()).game, now());
    return state && state->phase() != Phase::Waiting ? state : std::nullopt;
}

} // namespace

LocalTable::LocalTable()
{
    connect(&m_clockTimer, &QTimer::timeout, this, [this] {
        const bool hasSlept = m_sleepWatch.refundGap(m_match, now());
        if (hasSlept || now() >= m_match.deadline())
            submit(Seat::First, action::CheckClock{});
        else
            m_clockTimer.setDeadline(m_sleepWatch.deadline(m_match));
    });
}

void LocalTable::submit(Seat seat, const Action &action)
{
    const Revision before = state().revision;
    if (const auto refusal = apply(seat, action)) {
        emit refused(seat, *refusal);
        return;
    }
    if (state().revision != before)
        m_undone.clear();
    announce();
}

QJsonObject LocalTable::context() const
{
    QJsonObject match = records::toJson(state(), now());
    match.remove("moves");
    QJsonObject context{{"match", match}};
    if (m_opponent)
        context["opponent"] = *m_opponent;
    if (m_isPractice)
        context["isPractice"] = true;
    if (m_isHelped)
        context["isHelped"] = true;
    if (m_profile != Profile::firstId)
        context["profile"] = m_profile;
    return context;
}

void LocalTable::startGame(const Terms &terms, Seat seat)
{
    begin(nextGame(terms, seat));
}

void LocalTable::markAsPractice()
{
    m_isPractice = true;
    announce();
}

void LocalTable::markAsHelped()
{
    if (!std::exchange(m_isHelped, true))
        announce();
}

PerSeat<int> LocalTable::score() const
{
    return m_isPractice ? state().earlierWins
                        : PerSeat<int>{state().winsOf(Seat::First), state().winsOf(Seat::Second)};
}

void LocalTable::setEarlierWins(const PerSeat<int> &wins)
{
    MatchState next = state();
    next.earlierWins = wins;
    begin(next);
}

void LocalTable::playOn(const Game &game, Seat seat)
{
    MatchState next = nextGame({.colour = game.toMove()}, seat);
    next.game = game;
    begin(next);
}

bool LocalTable::resume(records::Autosave &autosave)
{
    const auto saved = autosave.resume([](const auto &game) { return stateOf(game).has_value(); });
    if (!saved)
        return false;
    auto restored = stateOf(*saved);
    restored->isPaused = state().isPaused;
    if (restored->clocks)
        restored->clocks->running.reset();
    if (const int level = saved->context["opponent"].toInt(-1); isOpponent(level))
        m_opponent = level;
    m_isPractice = saved->context["isPractice"].toBool();
    m_isHelped = saved->context["isHelped"].toBool();
    m_profile = saved->context["profile"].toString(Profile::firstId);
    m_match = Match(*restored);
    submit(Seat::First, action::CheckClock{});
    return true;
}

bool LocalTable::canUndo(std::optional<Seat> seat) const
{
    return isResigned() || undoingSeat(seat);
}

void LocalTable::undo(std::optional<Seat> seat)
{
    if (!canUndo(seat))
        return;
    apply(Seat::First, action::CheckClock{});
    m_undone.push_back(state());
    if (isResigned()) {
        MatchState reopened = state();
        reopened.game.rewindTo(reopened.game.moveCount());
        replace(reopened);
        return;
    }
    const Seat asker = *undoingSeat(seat);
    apply(asker, action::Undo{state().revision});
    apply(opposite(asker), action::Agree{state().offer->id});
    announce();
}

void LocalTable::redo()
{
    if (!canRedo())
        return;
    m_sleepWatch.refundGap(m_match, now());
    MatchState later = m_undone.back();
    m_undone.pop_back();
    // Time that has been used is not given back.
    later.clocks = state().clocks;
    replace(later);
}

std::optional<Seat> LocalTable::undoingSeat(std::optional<Seat> seat) const
{
    const std::optional<MatchState> earlier = state().takenBack(seat);
    return earlier ? earlier->seatToAct() : std::nullopt;
}

bool LocalTable::isResigned() const
{
    return state().game.outcome() && state().game.outcome()->ending == Ending::Resignation;
}

MatchState LocalTable::nextGame(const Terms &terms, Seat seat)
{
    MatchState next = state().nextGame(terms, seat);
    next.earlierWins = score();
    m_isPractice = m_isHelped = false;
    return next;
}

void LocalTable::begin(MatchState next)
{
    m_undone.clear();
    replace(std::move(next));
}

void LocalTable::replace(MatchState next)
{
    next.revision = state().revision + 1;
    next.isPaused = state().isPaused;
    if (next.clocks)
        next.clocks->switchTo(std::nullopt, now());
    m_match = Match(std::move(next));
    apply(Seat::First, action::CheckClock{});
    announce();
}

std::optional<Refusal> LocalTable::apply(Seat seat, const Action &action)
{
    const Instant time = now();
    m_sleepWatch.refundGap(m_match, time);
    return m_match.apply(seat, action, time);
}

void LocalTable::announce()
{
    m_clockTimer.setDeadline(m_sleepWatch.deadline(m_match));
    emit changed();
}

} // namespace play
