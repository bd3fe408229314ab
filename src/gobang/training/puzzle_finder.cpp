#include "gobang/training/puzzle_finder.h"

#include "gobang/engine/forced_win.h"
#include "gobang/engine/player.h"
#include "gobang/teaching/safe_move.h"
#include "gobang/teaching/verdict.h"
#include "gobang/training/self_play.h"

using namespace gobang;
using namespace teaching;

namespace training {
namespace {

struct Quota
{
    Theme theme;
    Rule rule;
    std::array<int, Puzzle::levelCount> byLevel;
};

constexpr std::array<Quota, 6> quotas{{
    {Theme::Five, Rule::Freestyle, {36}},
    {Theme::Block, Rule::Freestyle, {30}},
    {Theme::Defence, Rule::Freestyle, {0, 32, 14, 16, 8, 12}},
    {Theme::Vcf, Rule::Freestyle, {0, 36, 50, 30, 30, 18, 14, 8, 6, 4}},
    {Theme::Vcf, Rule::Renju, {0, 0, 8, 8, 8, 6, 4}},
    {Theme::Vct, Rule::Freestyle, {0, 0, 0, 16, 22, 30, 46, 54, 58, 60}},
}};

/// A win that needs more nodes than this has no one clear idea.
constexpr std::uint64_t clearWinNodes = 6000;
/// A defence has to survive this much more search than the program gives it.
constexpr std::uint64_t checkingNodes = 60'000;
/// The puzzle's own defence is also searched for a win by quiet threats.
constexpr std::uint64_t lastCheckNodes = 300'000;
constexpr std::uint64_t quickNodes = 1500;
constexpr int hardestDifficulty = 16;

int mostStones(int level)
{
    return 16 + 2 * level;
}

bool hasVcf(const Start &position)
{
    return !engine::solve({position, true, std::nullopt, quickNodes}).line.empty();
}

/// Tries the moves for which `mayMatter` holds. Returns the right ones, unless there are more than
/// `most` or one cannot be judged.
template <typename Predicate>
std::optional<Points> rightMoves(const Task &task, std::size_t most, Predicate mayMatter)
{
    std::optional<Points> right = Points();
    task.position.board.forEachPoint([&](Point point) {
        if (!right || !isAllowed(task.position, point) || !mayMatter(point))
            return;
        const Verdict verdict = judge(task, point);
        if (!verdict.isWrong())
            right->push_back(point);
        if (right->size() > most || verdict.result == Verdict::Result::WinNotFound)
            right.reset();
    });
    return right;
}

/// Whether few of the fours and threes win, and a move that does nothing throws the win away.
bool hasOneIdea(const Task &win)
{
    const Start &start = win.position;
    const auto isSoonProved = [&](Point point) {
        return !engine::solveDefence(after(start, point), quickNodes).line.empty();
    };
    const Point idle{0, 0};
    if (!start.board.isFree(idle) || isSoonProved(idle))
        return false;
    Points threats;
    start.board.forEachPoint([&](Point point) {
        if (isAllowed(start, point) && !Made(start, point).from(Formation::Kind::OpenThree).empty())
            threats.push_back(point);
    });
    // Proofs come sooner than refutations, so they sort out most positions first.
    const int most = win.line.size() > 3 ? 3 : 2;
    return std::ranges::count_if(threats, isSoonProved) <= most && judge(win, idle).isWrong()
           && rightMoves(win, most, [&](Point point) { return contains(threats, point); });
}

Theme themeOf(const Start &position, const Points &line)
{
    if (line.size() == 1)
        return Theme::Five;
    return hasVcf(position) ? Theme::Vcf : Theme::Vct;
}

} // namespace

PuzzleFinder::PuzzleFinder(int seed, int percent) : m_seed(seed)
{
    for (const Quota &quota : quotas) {
        for (int level = 1; level <= Puzzle::levelCount; ++level)
            m_wanted[{level, quota.theme, quota.rule}] = quota.byLevel[level - 1] * percent / 100;
    }
}

void PuzzleFinder::searchGame(int number)
{
    const Rule rule = number % 2 == 0 ? Rule::Freestyle : Rule::Renju;
    if (rule == Rule::Renju && !wants(Theme::Vcf, rule))
        return;
    Random random = randomFor(m_seed, number);
    std::array levels{engine::randomBetween(1, 3, random), engine::randomBetween(2, 3, random)};
    if (number % 4 >= 2)
        std::swap(levels[0], levels[1]);
    engine::Player player;
    m_themesOfGame.clear();
    // A win by threats is looked for only just after the mistake that allowed it.
    std::array wasWon{false, false};
    Game game({Board(), rule});
    // A few scattered stones keep the games apart, and take away Black's usual lead.
    while (game.moveCount() < 3) {
        const Point point{engine::randomBetween(4, 10, random),
                          engine::randomBetween(4, 10, random)};
        if (!game.check(point))
            game.play(point);
    }
    while (!game.outcome() && game.moveCount() <= mostStones(Puzzle::levelCount)) {
        const auto side = static_cast<int>(game.toMove());
        wasWon[side] = followWin(game.position(), wasWon[side]);
        if (!wasWon[side]) {
            considerDefence(game.position());
            followRashMoves(game.position());
        }
        game.play(player.chooseMove(game.position(), levels[side],
                                    {.seed = static_cast<std::uint32_t>(random())}));
    }
}

int PuzzleFinder::missing() const
{
    int count = 0;
    for (const auto &[kind, wanted] : m_wanted)
        count += wanted;
    return count;
}

std::vector<Puzzle> PuzzleFinder::puzzles() const
{
    std::vector<Puzzle> all;
    all.reserve(m_found.size());
    for (const auto &[id, puzzle] : m_found)
        all.push_back(puzzle);
    std::ranges::stable_sort(all, {}, &Puzzle::level);
    return all;
}

bool PuzzleFinder::wants(Theme theme, Rule rule) const
{
    return std::ranges::any_of(m_wanted, [&](const auto &entry) {
        return entry.second > 0 && entry.first == Kind{std::get<int>(entry.first), theme, rule};
    });
}

bool PuzzleFinder::followWin(Start position, bool wasWonBefore)
{
    const bool foursOnly = wasWonBefore || !wants(Theme::Vct, position.rule);
    const Points line = engine::solve({position, foursOnly, std::nullopt, clearWinNodes}).line;
    if (line.empty())
        return false;
    std::vector<Start> turns;
    for (const Point point : engine::playedOut(position, line)) {
        if (turns.empty() || position.toMove == turns.front().toMove)
            turns.push_back(position);
        position = after(position, point);
    }
    for (const Start &turn : turns)
        considerWin(turn);
    return true;
}

/// A beginner who is threatened makes a three of their own. Then nothing but fours will do, which
/// gives the clearest puzzles.
void PuzzleFinder::followRashMoves(const Start &position)
{
    if (!hasVcf(after(position, pass)))
        return;
    const bool facesFour = !threatenedFives(position).empty();
    position.board.forEachPoint([&](Point point) {
        if (m_themesOfGame.contains(facesFour ? Theme::Five : Theme::Vcf)
            || !isAllowed(position, point))
            return;
        const Made made(position, point);
        if (made.threes == 1 && made.fours == 0 && hasVcf(after(position, point)))
            considerWin(after(position, point));
    });
}

void PuzzleFinder::considerWin(const Start &position)
{
    const engine::ForcedWin win = engine::findForcedWin(position, clearWinNodes);
    if (!win)
        return;
    const Task task{position, Goal::Win, win.line};
    const Theme theme = themeOf(position, task.line);
    // A first move that has to block a four is no puzzle, and nor is the end of an open four.
    if (theme == Theme::Five ? ownFives(position).size() > 1 : !threatenedFives(position).empty())
        return;
    const auto puzzle = candidate(task, theme, difficultyOf(position, task.line));
    const bool ruleMatters = position.rule == Rule::Freestyle
                             || !hasVcf({position.board, Rule::Freestyle, position.toMove});
    if (puzzle && ruleMatters && hasOneIdea(task))
        keep(*puzzle);
}

void PuzzleFinder::considerDefence(const Start &position)
{
    const bool isBlock = !threatenedFives(position).empty();
    const Theme theme = isBlock ? Theme::Block : Theme::Defence;
    if (!wants(theme, position.rule) || m_themesOfGame.contains(theme))
        return;
    const Start passed = after(position, pass);
    const engine::ForcedWin threat = engine::findForcedWin(passed, quickNodes);
    if (!threat)
        return;
    auto puzzle = candidate({position, Goal::Defend}, theme, difficultyOf(passed, threat.line));
    // Most threats cannot be met at all, and this is the quickest way to tell.
    if (!puzzle || !findSafeMove(position, {1000, clearWinNodes}).answer.isRuledOut
        || !engine::findForcedWin(position, checkingNodes).isRuledOut)
        return;
    const auto holds = [&](Point point) {
        return Made(position, point).fours == 0
               && engine::findForcedWin(after(position, point), checkingNodes).isRuledOut;
    };
    // Fours only put the question off, so they are not counted as defences.
    const auto right = rightMoves(puzzle->task, puzzle->level <= 2 ? 3 : 5, [&](Point point) {
        return isBlock || Made(position, point).fours == 0;
    });
    if (right && !right->empty() && std::ranges::all_of(*right, holds)
        && !engine::findForcedWin(after(position, right->front()), lastCheckNodes)) {
        puzzle->task.line = {right->front()};
        keep(*puzzle);
    }
}

std::optional<Puzzle> PuzzleFinder::candidate(const Task &task, Theme theme, int difficulty) const
{
    const Puzzle puzzle{idOf(task.position), theme, std::min(difficulty, Puzzle::levelCount), task};
    const auto wanted = m_wanted.find({puzzle.level, theme, task.position.rule});
    // Fouls and long runs of fours need more stones to arise.
    const int allowance =
        task.position.rule == Rule::Renju || (theme == Theme::Vcf && puzzle.level > 6) ? 6 : 0;
    const bool isWanted =
        wanted != m_wanted.end() && wanted->second > 0 && difficulty <= hardestDifficulty
        && !m_found.contains(puzzle.id) && !m_themesOfGame.contains(theme)
        && task.position.board.stoneCount() <= mostStones(puzzle.level) + allowance;
    return isWanted ? std::optional(puzzle) : std::nullopt;
}

void PuzzleFinder::keep(const Puzzle &puzzle)
{
    --m_wanted[{puzzle.level, puzzle.theme, puzzle.task.position.rule}];
    m_themesOfGame.insert(puzzle.theme);
    m_found.emplace(puzzle.id, puzzle);
}

} // namespace training
