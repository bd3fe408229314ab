#include "judge/move_reader.h"

#include <QHash>
#include <QStringTokenizer>

#include <algorithm>

namespace judge {
namespace {

using hanoi::StatedMove;

/// The start of an output, in characters, is enough to show how it writes its pegs.
constexpr qsizetype styleSample = 16'000;

/// All that looks like a move, before headings and closing words are taken away.
struct Candidates
{
    struct Wording
    {
        int lines = 0;
        QStringView example;
    };

    struct Origin
    {
        QStringView line;
        std::size_t wording = 0;
        bool isAloneOnLine = true;
    };

    std::vector<StatedMove> moves;
    std::vector<Printout::Place> places;
    std::vector<Figures> figures;
    std::vector<Origin> origins;
    QHash<std::size_t, Wording> wordings;
    std::size_t plausible = 0;
};

Candidates collect(QStringView text, PegStyle style)
{
    Candidates found;
    LineMoves finder(style);
    int number = 0;
    for (const QStringView line : qTokenize(text, u'\n')) {
        ++number;
        const std::vector<LineMove> &moves = finder.find(line);
        if (moves.empty())
            continue;
        std::size_t wording = 0;
        for (const Token &token : finder.tokens())
            wording = wording * 1'000'003 + static_cast<std::size_t>(token.wording()) + 1;
        Candidates::Wording &seen = found.wordings[wording];
        seen = {seen.lines + 1, line};
        for (const LineMove &move : moves) {
            found.moves.push_back({move.from, move.to});
            found.places.push_back(
                {number, static_cast<int>(line.data() - text.data()) + move.end});
            found.figures.push_back(move.figures);
            found.origins.push_back({line, wording, moves.size() == 1});
            found.plausible += move.isPlausible() ? 1 : 0;
        }
    }
    return found;
}

std::vector<int> wordingOf(QStringView line)
{
    std::vector<Token> tokens;
    scanLine(line, tokens);
    std::vector<int> wording;
    std::ranges::transform(tokens, std::back_inserter(wording), &Token::wording);
    return wording;
}

/// Finds the first and the last real move. A heading or a closing line may name two pegs too, but
/// no other line is worded like it.
class Trimmer
{
public:
    Trimmer(const Candidates &found, int discs)
        : m_found(found), m_discs(discs), m_end(found.moves.size())
    {
        const auto usual =
            std::ranges::max_element(found.wordings, {}, &Candidates::Wording::lines);
        if (usual != found.wordings.end() && usual->lines > 1)
            m_usual = wordingOf(usual->example);
        if (!keepSingleMove())
            trim();
    }

    std::size_t begin() const { return m_begin; }
    std::size_t end() const { return m_end; }
    bool isUnusual(std::size_t index) const
    {
        const Candidates::Origin &origin = m_found.origins[index];
        return origin.isAloneOnLine && m_found.wordings[origin.wording].lines == 1;
    }

private:
    /// With one disc no line repeats, and the heading names the very move. The move says least.
    bool keepSingleMove()
    {
        const auto &moves = m_found.moves;
        const bool mayBeOneDisc = m_discs == 1 || m_discs == hanoi::maxDiscs;
        if (!mayBeOneDisc || !m_usual.empty() || moves.empty()
            || !m_found.origins.front().isAloneOnLine
            || std::ranges::count(moves, moves.front()) < std::ssize(moves))
            return false;
        const auto tersest = std::ranges::min_element(
            m_found.origins, {}, [](const Candidates::Origin &each) { return each.line.size(); });
        m_begin = tersest - m_found.origins.begin();
        m_end = m_begin + 1;
        return true;
    }

    void trim()
    {
        // These many lines at each end are looked at, since each look replays the moves.
        for (int round = 0; round < 4; ++round) {
            if (m_end - m_begin > 1
                && isNoMove(m_begin, m_begin + 1, std::max(m_begin + 2, m_end - 1)))
                ++m_begin;
            if (m_end - m_begin > 1 && isNoMove(m_end - 1, m_begin, m_end - 1))
                --m_end;
        }
    }

    /// `begin` and `end` are the moves next to it.
    bool isNoMove(std::size_t index, std::size_t begin, std::size_t end) const
    {
        if (!isUnusual(index))
            return false;
        const StatedMove &move = m_found.moves[index];
        if (!m_usual.empty() && !resemblesUsual(index))
            return true;
        if (!LineMove{move.from, move.to}.isPlausible())
            return m_usual.empty();
        // What is left is a prompt before a move, or a heading that ends like a move.
        return (move.from == hanoi::Peg::A || index < begin) && (end - begin > 1 || m_discs == 1)
               && areLegal(begin, end)
               && !areLegal(std::min(begin, index), std::max(end, index + 1));
    }

    bool resemblesUsual(std::size_t index) const
    {
        const std::vector<int> own = wordingOf(m_found.origins[index].line);
        if (own.size() < m_usual.size())
            return std::search(m_usual.begin(), m_usual.end(), own.begin(), own.end())
                   != m_usual.end();
        // A prompt comes before the first move, and closing words after the last.
        return std::ranges::equal(m_usual, index == m_begin ? std::span(own).last(m_usual.size())
                                                            : std::span(own).first(m_usual.size()));
    }

    bool areLegal(std::size_t begin, std::size_t end) const
    {
        const auto moves = std::span(m_found.moves).subspan(begin, end - begin);
        return hanoi::Replay(m_discs).playAll(moves) == moves.size();
    }

    const Candidates &m_found;
    int m_discs;
    std::vector<int> m_usual;
    std::size_t m_begin = 0;
    std::size_t m_end;
};

PegStyle styleOf(QStringView text, int discs)
{
    using enum PegStyle::Form;
    const QStringView sample = text.left(styleSample);
    const auto scoreOf = [&](PegStyle style) {
        const Candidates found = collect(sample, style);
        const std::span moves = std::span(found.moves).subspan(Trimmer(found, discs).begin());
        return std::pair(found.plausible, hanoi::Replay(discs).playAll(moves));
    };
    // Prompts and counts hold a few numbers and names, so another form has to do far better.
    const Candidates lettered = collect(sample, {Letters});
    const Trimmer kept(lettered, hanoi::maxDiscs);
    const std::size_t letters = kept.end() - kept.begin();
    PegStyle best{Letters};
    std::pair<std::size_t, std::size_t> bestScore{2 * letters, std::numeric_limits<int>::max()};
    for (const auto form : {Names, LinkedNumbers, LastNumbers, OuterNumbers, FirstNumbers}) {
        for (const int firstNumber : {1, 0}) {
            if (const auto score = scoreOf({form, firstNumber}); score > bestScore) {
                best = {form, firstNumber};
                bestScore = score;
            }
        }
    }
    return best;
}

} // namespace

Printout readMoves(QStringView text, int discs)
{
    const PegStyle style = styleOf(text, discs);
    Candidates found = collect(text, style);
    const Trimmer kept(found, discs);
    if (kept.begin() == kept.end())
        return {};
    // The numbers of a prompt or of a closing count may share a line with a move.
    for (const std::size_t edge : {kept.begin(), kept.end() - 1}) {
        const QStringView line = found.origins[edge].line;
        const bool isOnlyMove = kept.end() - kept.begin() == 1;
        if (kept.isUnusual(edge) && (!isOnlyMove || line.contains(u':') || line.contains(u'：')))
            found.figures[edge] = {};
    }
    const auto cut = [&kept](auto &items) {
        items.resize(kept.end());
        items.erase(items.begin(), items.begin() + static_cast<std::ptrdiff_t>(kept.begin()));
    };
    cut(found.places);
    cut(found.figures);
    cut(found.moves);
    const Columns columns = readColumns(found.figures, found.moves);
    return {std::move(found.moves), std::move(found.places), style, columns};
}

} // namespace judge
