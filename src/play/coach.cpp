#include "play/coach.h"

namespace play {

void Coach::askForHint(const gobang::Start &position)
{
    m_worker = std::jthread([this, position](const std::stop_token &stop) {
        post(stop, [this, hint = engine::findHint(position, stop)] { emit hinted(hint); });
    });
}

void Coach::analyse(const gobang::Start &position)
{
    m_worker = std::jthread([this, position](const std::stop_token &stop) {
        const auto report = [&](const engine::Analysis &analysis, bool isFinal) {
            post(stop, [this, analysis, isFinal] { emit analysed(analysis, isFinal); });
        };
        engine::analyse(position, report, stop);
    });
}

void Coach::review(const gobang::Game &game)
{
    m_worker = std::jthread([this, game](const std::stop_token &stop) {
        const auto progress = [&](int done) {
            post(stop, [this, done] { emit reviewProgressed(done); });
        };
        post(stop,
             [this, result = engine::review(game, progress, stop)] { emit reviewed(result); });
    });
}

void Coach::post(const std::stop_token &stop, const std::function<void()> &announce)
{
    // The token is tested on the GUI thread, where cancelling happens.
    QMetaObject::invokeMethod(this, [stop, announce] {
        if (!stop.stop_requested())
            announce();
    });
}

} // namespace play
