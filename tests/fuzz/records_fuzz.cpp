// Feeds one reader through the public entry, and checks that what it accepts can be replayed and
// saved, and opens again as the same game.

#include "gobang/records/files.h"

#include <QHash>

using namespace records;

namespace {

/// Makes sure that the bytes reach this target's reader.
QByteArray framed(const QByteArray &bytes)
{
    static const QHash<QByteArray, QByteArray> starts{
        {"renlib", "\xFFRenLib\xFF"}, {"psq", "Piskvorky "},
        {"contest", "{[C5]"},         {"playok", "[GameType \"61,"},
        {"renjunet", "<database>"},   {"link", "https://example.org/"}};
    return starts.value(FUZZ_TARGET) + bytes;
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    const ReadResult result =
        read(framed(QByteArray(data, static_cast<qsizetype>(size))), FUZZ_TARGET);
    if (const auto *error = std::get_if<ReadError>(&result)) {
        if (error->message().contains('\n'))
            qFatal("A message has more than one line");
        return 0;
    }
    const Record &record = std::get<std::vector<Record>>(result).front();
    const ReadResult again = read(write(record, Format::Sgf));
    const auto *reopened = std::get_if<std::vector<Record>>(&again);
    if (!reopened || reopened->size() != 1
        || reopened->front().tree.mainLine() != record.tree.mainLine()
        || reopened->front().outcome() != record.outcome())
        qFatal("Saving changed the game");
    for (const Format format : {Format::Psq, Format::MoveText}) {
        write(record, format);
        Losses(record, format).text();
    }
    return 0;
}
