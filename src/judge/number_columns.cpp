#include "judge/number_columns.h"

#include <algorithm>

namespace judge {
namespace {

/// This many moves show what a column is.
constexpr std::size_t sampleSize = 64;

/// Turns a printed number into a disc's, which is 1 for the smallest.
struct Numbering
{
    DiscNumbers kind = DiscNumbers::None;
    std::size_t column = 0;
    int smallest = 1;

    int discOf(int printed) const
    {
        return 1 + (kind == DiscNumbers::LargestFirst ? smallest - printed : printed - smallest);
    }
};

std::vector<Figure> columnOf(std::span<const Figures> sample, std::size_t column)
{
    std::vector<Figure> figures;
    for (const Figures &each : sample) {
        if (each[column].exists())
            figures.push_back(each[column]);
    }
    return figures;
}

/// Discs go 1, 2, 1, 3, so at most half of them are one more than the last.
bool countsSteps(const std::vector<Figure> &column)
{
    std::size_t rises = 0;
    for (std::size_t index = 1; index < column.size(); ++index)
        rises += column[index].value == column[index - 1].value + 1 ? 1 : 0;
    return column.back().isStep || (2 * rises >= column.size() && !column.back().followsDisc);
}

bool isAmountOfOne(const std::vector<Figure> &column)
{
    return std::ranges::all_of(column,
                               [](Figure each) { return each.isAmount && each.value == 1; });
}

/// Counts the moves, up to the first illegal one, whose number names the disc that is on top.
int agreement(const Numbering &numbering, std::span<const Figures> sample,
              std::span<const hanoi::StatedMove> moves)
{
    hanoi::Replay replay(hanoi::maxDiscs);
    int agreeing = 0;
    for (std::size_t index = 0; index < sample.size(); ++index) {
        const Figure figure = sample[index][numbering.column];
        if (figure.exists() && numbering.discOf(figure.value) == replay.topDisc(moves[index].from))
            ++agreeing;
        if (replay.play(moves[index]))
            break;
    }
    return agreeing;
}

} // namespace

Columns readColumns(std::span<const Figures> figures, std::span<hanoi::StatedMove> moves)
{
    const auto sample = figures.first(std::min(figures.size(), sampleSize));
    Columns columns;
    Numbering best;
    int bestAgreement = -1;
    const auto consider = [&](const Numbering &numbering, int least) {
        if (const int agreeing = agreement(numbering, sample, moves);
            agreeing > bestAgreement && agreeing >= least) {
            best = numbering;
            bestAgreement = agreeing;
        }
    };
    for (const std::size_t index : {1, 2, 0, 3}) {
        const std::vector<Figure> column = columnOf(sample, index);
        // The base case may print no number, but a third of the lines are not base cases.
        if (column.empty() || 3 * column.size() < sample.size() || isAmountOfOne(column))
            continue;
        if (countsSteps(column)) {
            columns.countsSteps = true;
            continue;
        }
        consider({DiscNumbers::FromOne, index, 1}, 0);
        consider({DiscNumbers::FromZero, index, 0}, 1);
        // Any single number could be the smallest disc's, so this takes more evidence.
        consider(
            {DiscNumbers::LargestFirst, index, std::ranges::max(column, {}, &Figure::value).value},
            2);
    }
    columns.discs = best.kind;
    for (std::size_t index = 0; best.kind != DiscNumbers::None && index < moves.size(); ++index) {
        if (const Figure figure = figures[index][best.column]; figure.exists())
            moves[index].disc = best.discOf(figure.value);
    }
    return columns;
}

} // namespace judge
