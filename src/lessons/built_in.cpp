#include "lessons/built_in.h"

#include "lessons/lesson_file.h"

namespace lessons {

const QStringList &builtInIds()
{
    static const QStringList ids{"hanoi-children",          "black-hole-children",
                                 "gobang-children",         "hanoi-programmers",
                                 "black-hole-programmers",  "hanoi-children-short",
                                 "hanoi-programmers-short", "black-hole-programmers-short"};
    return ids;
}

QString builtInPath(const QString &id, support::Language language)
{
    return QString(":/lessons/%1/%2.%3").arg(support::codeOf(language), id, fileSuffix);
}

Lesson builtIn(const QString &id, support::Language language)
{
    ReadResult result = readFile(builtInPath(id, language));
    if (const auto *error = std::get_if<ReadError>(&result))
        qFatal("The lesson %s is damaged: %s", qPrintable(id), qPrintable(error->message()));
    return std::get<Lesson>(std::move(result));
}

} // namespace lessons
