#pragma once

#include "gui/code/consent.h"
#include "gui/code/draft.h"
#include "judge/python_trace.h"
#include "support/background_job.h"

namespace gui {

/// Runs, judges and traces the draft in the background, and holds the latest result.
class Workbench : public QObject
{
    Q_OBJECT

public:
    enum class Action : std::uint8_t { Run, Judge, Trace };
    using Result = std::variant<std::monostate, judge::Case, judge::Report, judge::Diagnostic,
                                judge::ToolFailure>;

    static constexpr int leastZoomNotch = -2;
    static constexpr int mostZoomNotch = 8;

    /// `tasks` are those that the user can choose from.
    Workbench(const QString &folder, std::vector<judge::Task> tasks, Consent &consent);

    Draft &draft() { return m_draft; }
    const std::vector<judge::Task> &tasks() const { return m_tasks; }
    judge::Task task() const { return m_draft.state().task; }
    int input() const { return m_input; }
    int zoomNotch() const { return m_zoomNotch; }
    bool hasTool() const { return !m_tools.toolFor(m_draft.state().source.language).isEmpty(); }

    std::optional<Action> activity() const { return m_activity; }
    const Result &result() const { return m_result; }
    /// It changes with every result, even with one that equals the last.
    int resultNumber() const { return m_resultNumber; }
    /// Returns the run that the result is about: the only one, or the first that failed.
    const judge::Case *shownCase() const;
    /// Returns what the compiler or Python said of the result.
    judge::Diagnostic diagnostic() const;
    /// Whether the text has been edited since the result.
    bool isResultStale() const { return m_resultSource != m_draft.state().source; }

    void setTask(judge::Task task);
    void setInput(int input);
    /// This is kept as the user's preference.
    void setZoomNotch(int notch);
    /// Looks again for Python and a compiler.
    void findTools();
    /// Puts a program in the editor, with its result if it has been judged. It runs nothing.
    [[nodiscard]] support::WriteError open(Draft::State state, Result result = {});

    /// Code from elsewhere first needs the user's consent.
    void start(Action action);
    void cancel();

signals:
    void changed();
    void progressed(int casesDone);
    void finished();
    void traced(const judge::PythonTrace &trace, const QString &code, int input);

private:
    void run(Action action);
    void finish(Result result, const judge::Source &source);

    std::vector<judge::Task> m_tasks;
    Consent &m_consent;
    judge::Toolchain m_tools = judge::Toolchain::find(judge::Toolchain::Choice::load());
    Draft m_draft;
    int m_input = 0;
    int m_zoomNotch;
    std::optional<Action> m_activity;
    Result m_result;
    judge::Source m_resultSource;
    int m_resultNumber = 0;
    support::BackgroundJob m_job{*this};
};

} // namespace gui
