#include "gui/kaprekar/census_tables.h"

#include "gui/common/text.h"
#include "gui/kaprekar/cells.h"
#include "gui/kaprekar/kaprekar_words.h"

using namespace kaprekar;

namespace gui {

void CensusTable::setResult(const CensusResult &result)
{
    beginResetModel();
    m_result = result;
    endResetModel();
}

std::optional<Number> HistogramTable::exampleAt(int row) const
{
    return result().census.histogram[row].example;
}

QStringList HistogramTable::headers() const
{
    return {tr("Steps"), tr("Numbers")};
}

int HistogramTable::size() const
{
    return static_cast<int>(result().census.histogram.size());
}

QVariant HistogramTable::value(int row, int column) const
{
    return column == 0 ? row : cellFor(result().census.histogram[row].count);
}

QString HistogramTable::text(int row, int column) const
{
    return column == 0 ? QString::number(row)
                       : grouped(toDecimal(result().census.histogram[row].count));
}

std::optional<Number> AttractorTable::exampleAt(int row) const
{
    return result().census.attractors[row].basin.example;
}

QStringList AttractorTable::headers() const
{
    return {tr("Numbers"), tr("Fall into")};
}

int AttractorTable::size() const
{
    return static_cast<int>(result().census.attractors.size());
}

QVariant AttractorTable::value(int row, int column) const
{
    const Attractor &attractor = result().census.attractors[row];
    if (column == 0)
        return cellFor(attractor.basin.count);
    if (attractor.cycle.size() == 1)
        return cellFor(attractor.cycle.front());
    QStringList members;
    std::ranges::transform(attractor.cycle, std::back_inserter(members), textOf<Number>);
    return members.join(" → ");
}

QString AttractorTable::text(int row, int column) const
{
    return column == 0 ? grouped(toDecimal(result().census.attractors[row].basin.count))
                       : value(row, column).toString()
                             + (result().census.attractors[row].cycle.size() > 1 ? " ↻" : "");
}

Qt::Alignment AttractorTable::alignment(int column) const
{
    return column == 0 ? Qt::AlignCenter : Qt::AlignLeft | Qt::AlignVCenter;
}

std::optional<Number> NumberTable::exampleAt(int row) const
{
    return numberFor(result().numbers[row].value);
}

void NumberTable::sort(int column, Qt::SortOrder order)
{
    using Listed = CensusResult::Listed;
    constexpr std::array keys{&Listed::value, &Listed::steps, &Listed::attractor};
    const auto key = keys[std::max(0, column)];
    const int sign = order == Qt::AscendingOrder ? 1 : -1;
    beginResetModel();
    std::ranges::sort(result().numbers, {},
                      [&](const Listed &row) { return std::pair(sign * (row.*key), row.value); });
    endResetModel();
}

QStringList NumberTable::headers() const
{
    return {tr("Number"), tr("Steps"), tr("Falls into")};
}

int NumberTable::size() const
{
    return static_cast<int>(result().numbers.size());
}

QVariant NumberTable::value(int row, int column) const
{
    const CensusResult::Listed &listed = result().numbers[row];
    if (column == 1)
        return listed.steps;
    return cellFor(numberFor(column == 0 ? listed.value : listed.attractor));
}

Number NumberTable::numberFor(int value) const
{
    return Number::fromValue(value, result().question.width, result().question.base);
}

} // namespace gui
