#pragma once

#include "gui/common/text_table_model.h"
#include "kaprekar/routine.h"

namespace gui {

/// The steps of a trace that the class has seen so far.
class StepModel : public TextTableModel
{
    Q_OBJECT

public:
    using TextTableModel::TextTableModel;

    void setSteps(std::vector<kaprekar::Step> steps, bool lastResultIsSecret);

protected:
    QStringList headers() const override;
    int size() const override { return static_cast<int>(m_steps.size()); }
    QVariant value(int row, int column) const override;

private:
    std::vector<kaprekar::Step> m_steps;
    bool m_lastResultIsSecret = false;
};

} // namespace gui
