#include "gobang/play/coach.h"

namespace play {

using Task = support::BackgroundJob::Task;

void Coach::askForHint(const gobang::Start &position)
{
    m_job.start([this, position](const Task &task) {
        task.post(
            [this, hint = engine::findHint(position, task.stopToken())] { emit hinted(hint); });
    });
}

void Coach::analyse(const gobang::Start &position)
{
    m_job.start([this, position](const Task &task) {
        const auto report = [&](const engine::Analysis &analysis, bool isFinal) {
            task.post([this, analysis, isFinal] { emit analysed(analysis, isFinal); });
        };
        engine::analyse(position, report, task.stopToken());
    });
}

void Coach::review(const gobang::Game &game)
{
    m_job.start([this, game](const Task &task) {
        const auto progress = [&](int done) {
            task.post([this, done] { emit reviewProgressed(done); });
        };
        task.post([this, result = engine::review(game, progress, task.stopToken())] {
            emit reviewed(result);
        });
    });
}

} // namespace play
