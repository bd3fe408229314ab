#include "gui/kaprekar/census_model.h"

#include "kaprekar/routine.h"

using namespace kaprekar;

namespace gui {
namespace {

std::vector<CensusResult::Listed> listNumbers(const Question &question, const std::stop_token &stop)
{
    std::vector<CensusResult::Listed> numbers;
    const Count total = power(question.base, question.width);
    for (int value = 0; total <= CensusResult::maxListed && value < static_cast<int>(total)
                        && !stop.stop_requested();
         ++value) {
        const Number number = Number::fromValue(value, question.width, question.base);
        if (question.population == Population::Distinct && !number.isDistinct())
            continue;
        const Trace way = trace(number);
        numbers.push_back({value, way.stepCount(), static_cast<int>(way.cycle.front().value())});
    }
    return numbers;
}

} // namespace

void CensusModel::open(const CensusSetup &setup)
{
    ask(setup.question);
    if (m_status == Status::Cancelled)
        count();
}

void CensusModel::ask(const Question &question)
{
    if (std::exchange(m_question, question) != question)
        count();
}

bool CensusModel::step(Direction direction)
{
    const int width = m_question.width + signOf(direction);
    if (width < minWidth || width > maxWidth)
        return false;
    setWidth(width);
    return true;
}

void CensusModel::count()
{
    m_job.cancel();
    if (classCount(m_question) > maxClasses)
        return setStatus(Status::TooLarge);
    m_job.start([this, question = m_question](const support::BackgroundJob::Task &task) {
        const std::stop_token &stop = task.stopToken();
        const auto progress = [&](int percent) {
            task.post([this, percent] { emit progressed(percent); });
        };
        if (const auto census = takeCensus(question, {.stop = stop, .progress = progress})) {
            task.post(
                [this, result = CensusResult{question, *census, listNumbers(question, stop)}] {
                    setStatus(Status::Done, result);
                });
        }
    });
    setStatus(Status::Counting);
}

void CensusModel::cancel()
{
    if (m_status != Status::Counting)
        return;
    m_job.cancel();
    setStatus(Status::Cancelled);
}

void CensusModel::setStatus(Status status, std::optional<CensusResult> result)
{
    m_status = status;
    m_result = std::move(result);
    emit changed();
}

} // namespace gui
