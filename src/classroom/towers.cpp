#include "classroom/towers.h"

#include "hanoi/puzzle.h"

using hanoi::Peg;

namespace classroom {
namespace {

constexpr int positionsRemembered = 32;
constexpr int movesWatched = 8;

std::optional<Peg> readPeg(const QJsonValue &value)
{
    const qsizetype index = QStringList{"A", "B", "C"}.indexOf(value.toString().toUpper());
    return index < 0 ? std::nullopt : std::optional(static_cast<Peg>(index));
}

hanoi::Move shiftTop(hanoi::Position &position, Peg from, Peg to)
{
    const int disc = *position.topDisc(from);
    position.put(disc, to);
    return {disc, from, to};
}

} // namespace

Tower::Tower(int discs) : m_position(discs, Peg::A), m_replayStart(m_position)
{
    remember();
}

bool Tower::isDone() const
{
    return !m_position.topDisc(Peg::A) && !m_position.topDisc(Peg::B);
}

bool Tower::isCircling() const
{
    const qsizetype count = m_recentPositions.size();
    int returns = 0;
    for (qsizetype index = std::max<qsizetype>(0, count - movesWatched); index < count; ++index)
        returns += m_recentPositions.indexOf(m_recentPositions[index]) < index ? 1 : 0;
    return !isDone() && count > movesWatched && returns >= movesWatched / 2;
}

std::vector<hanoi::Move> Tower::replay() const
{
    hanoi::Position position = m_replayStart;
    std::vector<hanoi::Move> moves;
    for (const auto &[from, to] : m_trail)
        moves.push_back(shiftTop(position, from, to));
    return moves;
}

const char *Tower::move(Peg from, Peg to, hanoi::Rule rule)
{
    const std::optional<int> disc = m_position.topDisc(from);
    if (isDone())
        return "done";
    if (!disc || from == to)
        return "no-move";
    if (const auto error = hanoi::checkMove(m_position, *disc, to, rule))
        return error == hanoi::MoveError::LargerOnSmaller ? "larger-on-smaller" : "rule";

    m_position.put(*disc, to);
    m_trail.append({from, to});
    if (m_trail.size() > movesKept) {
        const auto [oldestFrom, oldestTo] = m_trail.takeFirst();
        // A shared QList would carry the room at its front into every copy.
        m_trail.squeeze();
        shiftTop(m_replayStart, oldestFrom, oldestTo);
    }
    ++m_moveCount;
    if (isDone())
        m_best = std::min(m_moveCount, m_best.value_or(m_moveCount));
    remember();
    return nullptr;
}

const char *Tower::undo()
{
    if (isDone())
        return "done";
    if (m_trail.isEmpty())
        return "nothing-to-undo";
    const auto [from, to] = m_trail.takeLast();
    shiftTop(m_position, to, from);
    --m_moveCount;
    remember();
    return nullptr;
}

void Tower::restart()
{
    Tower fresh(m_position.discCount());
    fresh.m_tries = m_tries + (m_moveCount > 0 ? 1 : 0);
    fresh.m_best = m_best;
    *this = std::move(fresh);
}

void Tower::remember()
{
    m_recentPositions << std::hash<std::string>()(m_position.toText());
    if (m_recentPositions.size() > positionsRemembered)
        m_recentPositions = m_recentPositions.last(positionsRemembered);
}

hanoi::MoveCount Towers::minimum() const
{
    return hanoi::towerCost(m_task.discs, m_task.rule, Peg::A, Peg::C);
}

Effect Towers::act(PupilId pupil, const QJsonObject &action, const Roster &, Instant)
{
    Tower tower = towerOf(pupil);
    const std::optional<Peg> from = readPeg(action["from"]);
    const std::optional<Peg> to = readPeg(action["to"]);
    const char *refusal = nullptr;
    if (action["type"] == "MOVE" && from && to)
        refusal = tower.move(*from, *to, m_task.rule);
    else if (action["type"] == "UNDO")
        refusal = tower.undo();
    else if (action["type"] == "RESTART")
        tower.restart();
    else
        refusal = "malformed";
    if (refusal)
        return Effect::refused(refusal);
    m_towers[pupil] = std::move(tower);
    return Effect::on({pupil});
}

QJsonObject Towers::stateFor(PupilId pupil, const Roster &, Instant) const
{
    const Tower tower = towerOf(pupil);
    QJsonObject state{{"kind", "hanoi"},
                      {"state", tower.position().toText().c_str()},
                      {"moves", tower.moveCount()},
                      {"done", tower.isDone()}};
    if (m_task.rule != hanoi::Rule::Classic)
        state["rule"] = hanoi::ruleWords[static_cast<int>(m_task.rule)];
    if (tower.best() && tower.tries() > 1)
        state["best"] = *tower.best();
    // It is text, because JSON's numbers cannot hold the tallest towers' counts.
    if (isRevealed())
        state["minimum"] = QString::number(minimum());
    return state;
}

QJsonObject Towers::resultOf(PupilId pupil, const Roster &) const
{
    const Tower tower = towerOf(pupil);
    return {{"moves", tower.moveCount()},
            {"done", tower.isDone()},
            {"best", tower.best() ? QJsonValue(*tower.best()) : QJsonValue()},
            {"tries", m_towers.contains(pupil) ? tower.tries() : 0}};
}

} // namespace classroom
