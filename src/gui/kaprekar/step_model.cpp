#include "gui/kaprekar/step_model.h"

#include "gui/kaprekar/cells.h"

namespace gui {

void StepModel::setSteps(std::vector<kaprekar::Step> steps, bool lastResultIsSecret)
{
    beginResetModel();
    m_steps = std::move(steps);
    m_lastResultIsSecret = lastResultIsSecret;
    endResetModel();
}

QStringList StepModel::headers() const
{
    return {tr("Step"), tr("Largest"), tr("Smallest"), tr("Difference")};
}

QVariant StepModel::value(int row, int column) const
{
    const kaprekar::Step &step = m_steps[row];
    switch (column) {
    case 0: return row + 1;
    case 1: return cellFor(step.high);
    case 2: return cellFor(step.low);
    default: return m_lastResultIsSecret && row == size() - 1 ? "?" : cellFor(step.difference);
    }
}

} // namespace gui
