#include "gui/code/result_words.h"

#include "gui/code/code_words.h"
#include "judge/words.h"

using namespace judge;

namespace gui {

QString ResultWords::headline(const Workbench &bench)
{
    const Workbench::Result &result = bench.result();
    if (const auto *report = std::get_if<Report>(&result))
        return Words::summary(*report).join('\n');
    if (const auto *failure = std::get_if<ToolFailure>(&result))
        return missingToolText(*failure);
    if (const Case *shown = bench.shownCase()) {
        if (hasAnswer(bench.task(), shown->input))
            return Words::result(bench.task(), *shown);
        return tr("%1 is not one of this task’s inputs, so the output is not checked.")
                   .arg(shown->input)
               + (shown->run.mishap ? '\n' + Words::mishap(shown->run) : QString());
    }
    return Words::summary({.verdict = Verdict::CompileError, .diagnostic = bench.diagnostic()})
        .join('\n');
}

QString ResultWords::output(const Workbench &bench)
{
    // The editor would take long over all of a flood, and nobody reads so far.
    constexpr qsizetype most = 20'000;
    const Case *shown = bench.shownCase();
    QStringList parts{shown ? shown->run.output.left(most) : QString(),
                      bench.diagnostic().log.left(most)};
    parts.removeAll(QString());
    for (QString &part : parts)
        part.chop(part.endsWith('\n') ? 1 : 0);
    const QString text = parts.join('\n');
    return shown && text.isEmpty() ? tr("(nothing was printed)") : text;
}

QString ResultWords::outputTitle(const Workbench &bench)
{
    const Case *shown = bench.shownCase();
    if (!shown)
        return tr("The whole message");
    const auto *report = std::get_if<Report>(&bench.result());
    return report ? Words::failures(*report).join('\n')
                  : tr("Output for the input %1").arg(shown->input);
}

} // namespace gui
