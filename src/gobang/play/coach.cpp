#include "gobang/play/coach.h"

namespace play {

using Job = support::BackgroundJob::Task;

void Coach::askForHint(const gobang::Start &position)
{
    m_job.start([this, position](const Job &job) {
        job.post(
            [this, hint = teaching::findHint(position, job.stopToken())] { emit hinted(hint); });
    });
}

void Coach::review(const gobang::Game &game, std::optional<gobang::Colour> learner)
{
    m_job.start([this, game, learner](const Job &job) {
        const auto progress = [&](int done) {
            job.post([this, done] { emit reviewProgressed(done); });
        };
        job.post([this, result = teaching::review(game, learner, progress, job.stopToken())] {
            emit reviewed(result);
        });
    });
}

void Coach::judge(const teaching::Task &task, gobang::Point move)
{
    m_job.start([this, task, move](const Job &job) {
        job.post([this, verdict = teaching::judge(task, move, job.stopToken())] {
            emit judged(verdict);
        });
    });
}

void Coach::explain(const teaching::Task &task)
{
    m_job.start([this, task](const Job &job) {
        const teaching::Hint hint =
            task.goal == teaching::Goal::Win
                ? teaching::explainWin(task.position, task.line)
                : teaching::explainMove(task.position, task.line.front(), job.stopToken());
        job.post([this, hint] { emit hinted(hint); });
    });
}

} // namespace play
