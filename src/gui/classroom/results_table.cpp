#include "gui/classroom/results_table.h"

#include "gobang/lan/messages.h"
#include "gui/classroom/class_words.h"

#include <QJsonArray>

using namespace lessons;

namespace gui {
namespace {

/// A column's heading, and its field in Activity::resultOf.
using Column = std::pair<QString, QString>;

QList<Column> columnsFor(const ClassTask &task)
{
    using Columns = QList<Column>;
    return std::visit(
        lan::Overloaded{[](const TowerTask &) -> Columns {
                            return {{ResultsTable::tr("moves in the best try"), "best"},
                                    {ResultsTable::tr("moves in the last try"), "moves"},
                                    {ResultsTable::tr("tries"), "tries"}};
                        },
                        [](const BlackHoleTask &) -> Columns {
                            return {{ResultsTable::tr("finished"), "done"},
                                    {ResultsTable::tr("path"), "path"},
                                    {ResultsTable::tr("slips"), "slips"}};
                        },
                        [](const QuestionTask &question) {
                            Columns columns{{ResultsTable::tr("answer"), "answer"}};
                            if (!question.right.isEmpty())
                                columns.append({ResultsTable::tr("right"), "isRight"});
                            return columns;
                        },
                        [](const PuzzleTask &) -> Columns {
                            return {{ResultsTable::tr("solved"), "solved"},
                                    {ResultsTable::tr("wrong moves in each"), "misses"}};
                        },
                        [](const TournamentTask &) -> Columns {
                            return {{ResultsTable::tr("rank"), "rank"},
                                    {ResultsTable::tr("points"), "points"},
                                    {ResultsTable::tr("Buchholz"), "buchholz"},
                                    {ResultsTable::tr("opponents"), "opponents"}};
                        }},
        task);
}

QVariant cellOf(const QJsonValue &value)
{
    // A spreadsheet keeps no more digits than this.
    constexpr int exactDigits = 15;
    if (value.isBool())
        return value.toBool() ? 1 : 0;
    if (value.isArray()) {
        QStringList parts;
        const QJsonArray values = value.toArray();
        for (const auto &each : values)
            parts << (each.isNull() ? ResultsTable::tr("(bye)") : each.toVariant().toString());
        return parts.join("; ");
    }
    const bool isNumber = plainNumber(value.toString()) && value.toString().size() <= exactDigits;
    return isNumber ? value.toString().toDouble() : value.toVariant();
}

} // namespace

ResultsTable::ResultsTable(const classroom::Classroom &classroom) : m_headers{tr("Name")}
{
    const classroom::Roster &roster = classroom.roster();
    for (const classroom::PupilId pupil : roster.ids())
        m_rows.append(QVariantList{roster[pupil].name});

    for (int index = 0; index < classroom.activityCount(); ++index) {
        const classroom::Activity &activity = classroom.activity(index);
        const ClassTask task = activity.task();
        const auto *question = std::get_if<QuestionTask>(&task);
        const QStringList choices = question ? question->choices : QStringList();
        const QList<Column> columns = columnsFor(task);
        for (const Column &column : columns)
            m_headers << tr("%1. %2 (%3)")
                             .arg(QString::number(index + 1), ClassWords::title(task),
                                  column.first);
        for (int row = 0; row < roster.size(); ++row) {
            QJsonObject result = activity.resultOf(roster.ids()[row], roster);
            if (const QString letter = result.value("answer").toString();
                !letter.isEmpty() && !choices.isEmpty())
                result["answer"] = letter + ". " + choices[letter.front().unicode() - 'A'];
            for (const Column &column : columns)
                m_rows[row] << cellOf(result[column.second]);
        }
    }
}

} // namespace gui
