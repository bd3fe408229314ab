#include "gui/kaprekar/census_job.h"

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

void CensusJob::start(const Question &question)
{
    m_job.start([this, question](const support::BackgroundJob::Task &task) {
        const std::stop_token &stop = task.stopToken();
        const auto progress = [&](int percent) {
            task.post([this, percent] { emit progressed(percent); });
        };
        if (const auto census = takeCensus(question, {.stop = stop, .progress = progress})) {
            task.post(
                [this, result = CensusResult{question, *census, listNumbers(question, stop)}] {
                    emit finished(result);
                });
        }
    });
}

void CensusJob::cancel()
{
    m_job.cancel();
}

} // namespace gui
