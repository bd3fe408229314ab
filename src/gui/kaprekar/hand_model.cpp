#include "gui/kaprekar/hand_model.h"

using namespace kaprekar;

namespace gui {

void HandModel::open(const Trace &trace, int digitsDone, bool subtractsOnce)
{
    m_subtractsOnce = subtractsOnce;
    m_numbers = trace.path;
    if (trace.cycle.size() > 1 && m_numbers.size() > 1)
        m_numbers.pop_back();
    if (subtractsOnce)
        m_numbers.resize(1);
    m_last = -1;
    for (const Number &each : m_numbers)
        m_last += actionsIn(each);
    m_done = std::min(digitsDone, m_last);
    m_wrong.reset();
    emit changed();
}

int HandModel::stepIndex() const
{
    int index = 0;
    for (int left = m_done; left >= actionsIn(m_numbers[index]); ++index)
        left -= actionsIn(m_numbers[index]);
    return index;
}

std::vector<Number> HandModel::way() const
{
    std::vector numbers(m_numbers.begin(), m_numbers.begin() + stepIndex() + 1);
    if (!place())
        numbers.push_back(stepFrom(number()).difference);
    return numbers;
}

std::optional<HandModel::Place> HandModel::place() const
{
    const int width = number().width();
    const int done = doneInStep();
    if (done == 3 * width)
        return std::nullopt;
    const auto row = static_cast<Row>(1 + done / width);
    return Place{row, row == Row::Difference ? width - 1 - done % width : done % width};
}

bool HandModel::isFilled(Place other) const
{
    const int width = number().width();
    const int inRow = other.row == Row::Difference ? width - 1 - other.column : other.column;
    return (static_cast<int>(other.row) - 1) * width + inRow < doneInStep();
}

void HandModel::put(Digit digit)
{
    const auto wanted = place();
    if (!wanted || digit >= number().base)
        return;
    const Step right = stepFrom(number());
    const Number &row = wanted->row == Row::High  ? right.high
                        : wanted->row == Row::Low ? right.low
                                                  : right.difference;
    if (digit != row.digits[wanted->column]) {
        m_wrong = digit;
        emit changed();
        emit slipped();
        return;
    }
    step(Direction::Forward);
    if (isOver())
        emit finished();
}

bool HandModel::step(Direction direction)
{
    const int next = m_done + signOf(direction);
    if (next < 0 || next > m_last)
        return false;
    m_done = next;
    m_wrong.reset();
    emit changed();
    return true;
}

int HandModel::doneInStep() const
{
    int done = m_done;
    for (int index = stepIndex(); index-- > 0;)
        done -= actionsIn(m_numbers[index]);
    return done;
}

} // namespace gui
