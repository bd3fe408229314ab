#include "gui/kaprekar/census_models.h"

#include "gui/common/text.h"
#include "gui/kaprekar/kaprekar_words.h"

using namespace kaprekar;

namespace gui {

void CensusModel::setResult(const CensusResult &result)
{
    beginResetModel();
    m_result = result;
    endResetModel();
}

std::optional<Number> HistogramModel::exampleAt(int row) const
{
    return result().census.histogram[row].example;
}

QStringList HistogramModel::headers() const
{
    return {tr("Steps"), tr("Numbers")};
}

int HistogramModel::size() const
{
    return static_cast<int>(result().census.histogram.size());
}

QVariant HistogramModel::value(int row, int column) const
{
    return column == 0 ? row : cellFor(result().census.histogram[row].count);
}

std::optional<Number> AttractorModel::exampleAt(int row) const
{
    return result().census.attractors[row].basin.example;
}

QStringList AttractorModel::headers() const
{
    return {tr("Numbers"), tr("Fall into")};
}

int AttractorModel::size() const
{
    return static_cast<int>(result().census.attractors.size());
}

QVariant AttractorModel::value(int row, int column) const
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

QString AttractorModel::text(int row, int column) const
{
    const Attractor &attractor = result().census.attractors[row];
    if (column == 0)
        return grouped(toDecimal(attractor.basin.count));
    const QString first = textOf(attractor.cycle.front());
    return attractor.cycle.size() == 1
               ? first
               : tr("%1 (cycle of %2)").arg(first).arg(attractor.cycle.size());
}

Qt::Alignment AttractorModel::alignment(int column) const
{
    return column == 0 ? Qt::AlignCenter : Qt::AlignLeft | Qt::AlignVCenter;
}

std::optional<Number> NumberModel::exampleAt(int row) const
{
    return numberFor(result().numbers[row].value);
}

void NumberModel::sort(int column, Qt::SortOrder order)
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

QStringList NumberModel::headers() const
{
    return {tr("Number"), tr("Steps"), tr("Falls into")};
}

int NumberModel::size() const
{
    return static_cast<int>(result().numbers.size());
}

QVariant NumberModel::value(int row, int column) const
{
    const CensusResult::Listed &listed = result().numbers[row];
    if (column == 1)
        return listed.steps;
    return cellFor(numberFor(column == 0 ? listed.value : listed.attractor));
}

Number NumberModel::numberFor(int value) const
{
    return Number::fromValue(value, result().question.width, result().question.base);
}

} // namespace gui
