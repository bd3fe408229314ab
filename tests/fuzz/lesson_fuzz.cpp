// Feeds the lesson reader, and checks that what it accepts is saved as a file that reads the same.

#include "lessons/lesson_file.h"

using namespace lessons;

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    const ReadResult result = read(QByteArray(data, static_cast<qsizetype>(size)));
    if (const auto *error = std::get_if<ReadError>(&result)) {
        if (error->cause.isEmpty())
            qFatal("A refusal has no cause");
        return 0;
    }
    const QByteArray saved = write(std::get<Lesson>(result));
    const ReadResult again = read(saved);
    const auto *reopened = std::get_if<Lesson>(&again);
    if (!reopened || write(*reopened) != saved)
        qFatal("Saving changed the lesson");
    return 0;
}
