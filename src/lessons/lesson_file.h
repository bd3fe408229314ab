#pragma once

#include "lessons/lesson.h"

namespace lessons {

inline constexpr int formatVersion = 1;
inline constexpr auto fileSuffix = "lesson";

struct ReadError
{
    int line = 0; ///< Lines count from 1. It is 0 where no one line is at fault.
    QString cause;

    QString message() const;
};

using ReadResult = std::variant<Lesson, ReadError>;

ReadResult read(const QByteArray &bytes);
ReadResult readFile(const QString &path);

/// Tells by its suffix or its first words, since Notepad may have added ".txt" to the name.
bool isLessonFile(const QString &path);

/// Tells whether any of its texts is past the limit that a file has for it.
bool hasTooLongText(const Lesson &lesson);

/// Leaves out the pictures that nothing shows.
QByteArray write(const Lesson &lesson);

} // namespace lessons
