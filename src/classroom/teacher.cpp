#include "classroom/teacher.h"

#include "lessons/fields.h"

#include <QJsonArray>
#include <QRandomGenerator>

namespace classroom {
namespace {

/// A task's fields are those of a lesson's field `Class`. It throws a Fault.
lessons::ClassTask readTask(QJsonObject command)
{
    const QString kind = command.take("kind").toString();
    const QString text = command.take("text").toString();
    const QStringList choices = command.take("choices").toVariant().toStringList();
    command.remove("do");
    // A program needs no time to look at a result.
    const std::optional<lessons::ClassTask> usual = lessons::taskOfKind(kind);
    if (usual && std::holds_alternative<lessons::TournamentTask>(*usual)
        && !command.contains("break"))
        command["break"] = 0;

    QStringList words(kind);
    for (const QString &name : command.keys())
        words << name + '=' + command.value(name).toVariant().toString();
    QStringList lines = QStringList(words.join(' ')) + choices;
    lessons::ClassTask task = lessons::parseTask(lines.replaceInStrings("\n", " ").join('\n'));
    if (auto *question = std::get_if<lessons::QuestionTask>(&task))
        question->text = text.left(lessons::QuestionTask::maxTextLength);
    return task;
}

/// Returns nothing for a command that a teacher does not have.
std::optional<Entry> entryFor(const QJsonObject &command, const Roster &roster)
{
    const QString verb = command["do"].toString();
    Entry entry{{"do", verb}};
    if (verb == "start")
        return Activity::startEntry(readTask(command), QRandomGenerator::global()->generate());
    if (QStringList{"rename", "remove", "release", "rest"}.contains(verb))
        entry["pupil"] = roster.named(command["name"].toString()).value_or(-1);

    if (verb == "rename") {
        entry["name"] = command["to"].toString();
    } else if (verb == "rest") {
        entry["resting"] = command["resting"].toBool(true);
    } else if (verb == "door") {
        entry["open"] = command["open"].toBool();
    } else if (verb == "decide") {
        entry["game"] = command["game"].toInt();
        entry["winner"] = command["winner"].toString();
    } else if (!QStringList{"pause", "resume", "reveal", "finish", "stop", "remove", "release"}
                    .contains(verb)) {
        return std::nullopt;
    }
    return entry;
}

} // namespace

void obey(Host &host, const QJsonObject &command,
          const std::function<void(const QJsonObject &)> &answer)
{
    if (command["do"] == "results") {
        QJsonObject results = host.classroom().results();
        results["ok"] = true;
        return answer(results);
    }
    try {
        const std::optional<Entry> entry = entryFor(command, host.classroom().roster());
        if (!entry)
            return answer({{"error", command.contains("do") ? "unknown" : "malformed"}});
        host.submit(*entry, [answer](const char *refusal) {
            answer(refusal ? QJsonObject{{"error", refusal}} : QJsonObject{{"ok", true}});
        });
    } catch (const lessons::Fault &fault) {
        answer({{"error", "task"}, {"text", fault.cause}});
    }
}

} // namespace classroom
