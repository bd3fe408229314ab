#include "gobang/play/file_loader.h"

#include <QFileInfo>

using namespace records;

namespace play {
namespace {

/// This much is read before anyone would notice the wait.
constexpr qint64 mostBytesAtOnce = 500'000;

FileLoader::Result indexed(ReadResult result, const ReadWatch &watch = {})
{
    auto *games = std::get_if<std::vector<Record>>(&result);
    if (!games)
        return std::get<ReadError>(result);
    if (games->size() == 1)
        return std::move(games->front());
    return std::make_shared<const Collection>(std::move(*games), watch);
}

} // namespace

void FileLoader::loadFile(const QString &path, const QByteArray &encoding, const Receiver &receive)
{
    load(
        path, QFileInfo(path).size(),
        [path, encoding](const ReadWatch &watch) { return readFile(path, encoding, watch); },
        receive);
}

void FileLoader::loadText(const QString &text, const Receiver &receive)
{
    load(
        {}, text.size(),
        [text](const ReadWatch &watch) { return records::read(text.toUtf8(), {}, {}, watch); },
        receive);
}

void FileLoader::cancel()
{
    m_job.cancel();
    emit ended();
}

void FileLoader::load(const QString &path, qint64 size, const Reader &read, const Receiver &receive)
{
    cancel();
    if (size <= mostBytesAtOnce)
        return receive(indexed(read({})));

    emit started(path);
    m_job.start([this, read, receive](const support::BackgroundJob::Task &task) {
        // Reading and indexing take about half of the time each.
        const auto half = [&](int start) {
            return ReadWatch{task.stopToken(), [this, &task, start](int percent) {
                                 task.post(
                                     [this, done = start + percent / 2] { emit progressed(done); });
                             }};
        };
        // A posted function is copied, and a library must not be.
        const auto result = std::make_shared<Result>(indexed(read(half(0)), half(50)));
        task.post([this, result, receive] {
            emit ended();
            receive(std::move(*result));
        });
    });
}

} // namespace play
