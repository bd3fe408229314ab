#include "cli/commands.h"
#include "lessons/built_in.h"
#include "lessons/lesson_file.h"
#include "support/file_writing.h"

#include <QJsonArray>

namespace cli {
namespace {

support::Language languageOf(const Invocation &call)
{
    using enum support::Language;
    return static_cast<support::Language>(call.choice(
        "lang", {codeOf(English), codeOf(Chinese)}, static_cast<int>(support::currentLanguage())));
}

QJsonObject summaryOf(const lessons::Lesson &lesson)
{
    return {{"title", lesson.title},
            {"minutes", lesson.minutes()},
            {"pages", lesson.shownPages().size()}};
}

QString lineFor(const lessons::Lesson &lesson)
{
    return Cli::tr("%1 (minutes: %2, pages: %3)")
        .arg(lesson.title.simplified(), QString::number(lesson.minutes()),
             QString::number(lesson.shownPages().size()));
}

} // namespace

void lessonList(Invocation &call)
{
    call.expect({"lang"});
    QJsonArray list;
    QStringList lines;
    for (const QString &id : lessons::builtInIds()) {
        const lessons::Lesson lesson = lessons::builtIn(id, languageOf(call));
        QJsonObject entry = summaryOf(lesson);
        entry["id"] = id;
        list << entry;
        lines << id.leftJustified(30) + lineFor(lesson);
    }
    call.answer({{"lessons", list}}, lines);
}

void lessonExport(Invocation &call)
{
    call.expect({"lang"}, {"ID", "OUT"});
    const QString id = call.operand(0);
    if (!lessons::builtInIds().contains(id))
        throw BadInput{Cli::tr("there is no lesson “%1”; lesson list names them").arg(id)};
    const lessons::Lesson lesson = lessons::builtIn(id, languageOf(call));
    if (const auto error = support::writeFile(call.operand(1), lessons::write(lesson)))
        throw BadInput{call.operand(1) + ": " + *error};
    call.answer(summaryOf(lesson), {lineFor(lesson)});
}

void lessonCheck(Invocation &call)
{
    call.expect({}, {"FILE"});
    const lessons::ReadResult result = lessons::readFile(call.operand(0));
    if (const auto *error = std::get_if<lessons::ReadError>(&result))
        throw BadInput{call.operand(0) + ": " + error->message()};
    const auto &lesson = std::get<lessons::Lesson>(result);
    call.answer(summaryOf(lesson), {lineFor(lesson)});
}

} // namespace cli
