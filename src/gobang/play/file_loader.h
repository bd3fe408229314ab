#pragma once

#include "gobang/records/collection.h"
#include "gobang/records/files.h"
#include "support/background_job.h"

namespace play {

/// Reads a file of games. A small one arrives at once, and a large one from the background.
class FileLoader : public QObject
{
    Q_OBJECT

public:
    using Result = std::variant<records::ReadError, records::Record,
                                std::shared_ptr<const records::Collection>>;
    using Receiver = std::function<void(Result)>;

    /// Each of these cancels the one before.
    void loadFile(const QString &path, const QByteArray &encoding, const Receiver &receive);
    void loadText(const QString &text, const Receiver &receive);
    void cancel();

signals:
    /// Only reading in the background is announced.
    void started(const QString &path);
    void progressed(int percent);
    void ended();

private:
    using Reader = std::function<records::ReadResult(const records::ReadWatch &)>;

    void load(const QString &path, qint64 size, const Reader &read, const Receiver &receive);

    support::BackgroundJob m_job{*this};
};

} // namespace play
