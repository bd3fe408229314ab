#include "gui/hanoi/play_model.h"

#include "support/settings.h"

using namespace hanoi;

namespace gui {
namespace {

constexpr auto playDiscsKey = "hanoi/playDiscs";
constexpr auto detoursKey = "hanoi/pointOutWaste";

} // namespace

PlayModel::PlayModel() : m_pointsOutDetours(support::setting(detoursKey).toBool())
{
    connect(&m_finisher, &QTimer::timeout, this, &PlayModel::makeBestMove);
    open({support::numberSetting(playDiscsKey, m_setup.discs, 1, PlaySetup::maxDiscs)});
}

void PlayModel::open(const PlaySetup &setup)
{
    keepOwnAttempt();
    m_setup = setup;
    if (!setup.start && setup.kind != PlaySetup::Kind::Classic)
        return newPuzzle();
    Puzzle puzzle(setup.start.value_or(Position(setup.discs, Peg::A)),
                  setup.goal.value_or(Position(setup.discs, Peg::C)), setup.rule);
    begin(setup.activity == PlaySetup::Activity::Solve ? puzzle.after(setup.moves) : puzzle,
          Mode::Solving, setup.wasHelped);
}

std::vector<Puzzle> PlayModel::attempts() const
{
    std::vector<Puzzle> same;
    std::ranges::copy_if(m_attempts, std::back_inserter(same), [this](const Puzzle &attempt) {
        return attempt.restarted() == m_puzzle.restarted();
    });
    return same;
}

PlaySetup PlayModel::currentSetup() const
{
    PlaySetup setup = m_setup;
    setup.start = m_puzzle.start();
    setup.goal = m_puzzle.goal();
    setup.moves = m_puzzle.moves();
    setup.otherMoves.clear();
    setup.wasHelped = m_wasHelped;
    return setup;
}

std::optional<std::chrono::milliseconds> PlayModel::finishingPace() const
{
    return m_finisher.isActive() ? std::optional(m_finisher.intervalAsDuration()) : std::nullopt;
}

void PlayModel::setDiscs(int discs)
{
    support::storeSetting(playDiscsKey, discs);
    m_setup.discs = discs;
    newPuzzle();
}

void PlayModel::setPointsOutDetours(bool pointsOut)
{
    m_pointsOutDetours = pointsOut;
    support::storeSetting(detoursKey, pointsOut);
}

void PlayModel::setKind(PlaySetup::Kind kind)
{
    if (std::exchange(m_setup.kind, kind) != kind)
        newPuzzle();
}

void PlayModel::setRule(Rule rule)
{
    m_setup.rule = rule;
    m_setup.kind = PlaySetup::Kind::Classic;
    newPuzzle();
}

void PlayModel::setActivity(PlaySetup::Activity activity)
{
    if (std::exchange(m_setup.activity, activity) == activity)
        return;
    leavePuzzle();
    begin(m_puzzle, m_mode, m_wasHelped);
}

void PlayModel::setShowsMap(bool shows)
{
    m_setup.showsMap = shows;
    emit changed();
}

void PlayModel::keepAttempt(const Puzzle &attempt)
{
    const Puzzle made = attempt.restarted().after(attempt.moves());
    if (made.moveCount() > 0 && std::ranges::find(m_attempts, made) == m_attempts.end())
        m_attempts.push_back(made);
}

void PlayModel::newPuzzle()
{
    leavePuzzle();
    if (m_setup.kind == PlaySetup::Kind::Random)
        return begin(Puzzle::random(m_setup.discs, m_random));
    begin({Position(m_setup.discs, Peg::A), Position(m_setup.discs, Peg::C), m_setup.rule},
          m_setup.kind == PlaySetup::Kind::SetByHand ? Mode::SettingStart : Mode::Solving);
}

void PlayModel::restart()
{
    leavePuzzle();
    begin(m_puzzle.restarted());
}

void PlayModel::confirmSetUp()
{
    if (m_mode == Mode::SettingGoal && m_puzzle.isSolved())
        emit goalRefused();
    else
        begin(m_puzzle, m_mode == Mode::SettingStart ? Mode::SettingGoal : Mode::Solving);
}

void PlayModel::moveDisc(int disc, Peg to)
{
    if (m_mode != Mode::Solving) {
        Position start = m_puzzle.start();
        Position goal = m_puzzle.goal();
        (m_mode == Mode::SettingStart ? start : goal).put(disc, to);
        return begin({start, goal}, m_mode);
    }
    interrupt();
    if (const auto error = m_puzzle.move(disc, to)) {
        emit changed();
        emit moveRefused(*error);
        return;
    }
    announceMove();
    if (const int extra = m_puzzle.wasteOfLastMove(); extra > 0 && m_pointsOutDetours)
        emit detourTaken(extra);
}

void PlayModel::undo()
{
    if (!m_puzzle.canUndo())
        return;
    interrupt();
    m_puzzle.undo();
    emit changed();
}

void PlayModel::redo()
{
    if (!m_puzzle.canRedo())
        return;
    interrupt();
    m_puzzle.redo();
    announceMove();
}

bool PlayModel::step(Direction direction)
{
    const MoveCount before = m_puzzle.moveCount();
    if (direction == Direction::Back) {
        undo();
    } else if (m_puzzle.canRedo()) {
        redo();
    } else if (m_mode == Mode::Solving && !isSolved()) {
        interrupt();
        makeBestMove();
    }
    return m_puzzle.moveCount() != before;
}

void PlayModel::askForHint()
{
    const int link = m_hint ? m_hint->link + (m_hint->isWhole() ? 0 : 1) : 0;
    interrupt();
    // A hint that the user has closed goes first, so that it is given anew.
    emit changed();
    m_hint = {*m_puzzle.remaining().first, link};
    emit changed();
}

void PlayModel::startFinishing()
{
    interrupt();
    // A long way is taken faster, so that nobody waits for minutes.
    const auto moves = static_cast<int>(m_puzzle.remaining().length);
    m_finisher.start(std::clamp(20'000 / moves, 10, 550));
    makeBestMove();
}

void PlayModel::stopFinishing()
{
    if (!m_finisher.isActive())
        return;
    m_finisher.stop();
    emit changed();
}

void PlayModel::begin(Puzzle puzzle, Mode mode, bool wasHelped)
{
    interrupt();
    m_wasHelped = wasHelped;
    m_puzzle = std::move(puzzle);
    m_mode = mode;
    emit begun();
    emit changed();
}

void PlayModel::leavePuzzle()
{
    keepOwnAttempt();
    m_setup.moves.clear();
    m_setup.otherMoves.clear();
}

void PlayModel::keepOwnAttempt()
{
    if (!m_wasHelped)
        keepAttempt(m_puzzle);
}

void PlayModel::makeBestMove()
{
    emit aboutToChange();
    m_wasHelped = true;
    const Move best = m_puzzle.remaining().first->move();
    [[maybe_unused]] const auto error = m_puzzle.move(best.disc, best.to);
    Q_ASSERT(!error);
    announceMove();
}

/// Whatever the user does ends the computer's help.
void PlayModel::interrupt()
{
    m_finisher.stop();
    m_hint.reset();
    emit aboutToChange();
}

void PlayModel::announceMove()
{
    if (isSolved()) {
        m_finisher.stop();
        keepOwnAttempt();
    }
    emit changed();
    if (isSolved())
        emit solved();
}

} // namespace gui
