#include "gui/code/code_words.h"

#include "gui/common/controls.h"
#include "judge/words.h"

namespace gui {
namespace {

class CodeWords
{
    Q_DECLARE_TR_FUNCTIONS(gui::CodeWords)
};

} // namespace

void showTasks(QComboBox *box, const std::vector<judge::Task> &tasks, judge::Task chosen)
{
    QStringList names;
    for (const judge::Task task : tasks)
        names << CodeWords::tr("Steps to %1").arg(blackHoleOf(task));
    showChoice(box, names, static_cast<int>(std::ranges::find(tasks, chosen) - tasks.begin()));
}

QString sourceFilter(judge::Language language)
{
    return QString("%1 (*.%2)")
        .arg(judge::languageNames[static_cast<int>(language)], suffixOf(language));
}

QString missingToolText(const judge::ToolFailure &failure)
{
    return judge::Words::toolFailure(failure) + '\n'
           + CodeWords::tr(
               "If it is somewhere else on this computer, name it in File ▸ Settings. The "
               "other parts of Code work without it.");
}

} // namespace gui
