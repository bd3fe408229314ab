#include "gui/code/workbench.h"

#include "support/settings.h"

using namespace judge;

namespace gui {
namespace {

constexpr auto zoomKey = "code/zoom";

int usualInput(Task task)
{
    return std::array{3, 352, 3524}[static_cast<int>(task)];
}

Language likeliestLanguage(const Toolchain &tools)
{
    return tools.python.isEmpty() && !tools.cpp.isEmpty() ? Language::Cpp : Language::Python;
}

/// A trace is no result, since it has a view of its own.
template <typename Outcome>
Workbench::Result resultOf(const Outcome &outcome)
{
    return std::visit(
        []<typename Kind>(const Kind &value) -> Workbench::Result {
            if constexpr (std::is_same_v<Kind, PythonTrace>)
                return {};
            else
                return value;
        },
        outcome);
}

} // namespace

Workbench::Workbench(const QString &folder, std::vector<Task> tasks, Consent &consent)
    : m_tasks(std::move(tasks)),
      m_consent(consent),
      m_draft(folder, {{likeliestLanguage(m_tools)}, m_tasks.front()}),
      m_zoomNotch(support::numberSetting(zoomKey, 0, leastZoomNotch, mostZoomNotch))
{
    if (std::ranges::count(m_tasks, task()) == 0)
        m_draft.setTask(m_tasks.front());
    m_input = usualInput(task());
    connect(&m_draft, &Draft::changed, this, &Workbench::changed);
}

const Case *Workbench::shownCase() const
{
    const auto *report = std::get_if<Report>(&m_result);
    return report && report->failure ? &*report->failure : std::get_if<Case>(&m_result);
}

Diagnostic Workbench::diagnostic() const
{
    if (const Case *shown = shownCase())
        return shown->run.error;
    if (const auto *report = std::get_if<Report>(&m_result))
        return report->diagnostic;
    const auto *own = std::get_if<Diagnostic>(&m_result);
    return own ? *own : Diagnostic();
}

void Workbench::setTask(Task task)
{
    m_job.cancel();
    m_result = {};
    m_input = usualInput(task);
    m_activity.reset();
    m_draft.setTask(task);
}

void Workbench::setInput(int input)
{
    m_input = input;
    emit changed();
}

void Workbench::setZoomNotch(int notch)
{
    m_zoomNotch = std::clamp(notch, leastZoomNotch, mostZoomNotch);
    support::storeSetting(zoomKey, m_zoomNotch);
    emit changed();
}

void Workbench::findTools()
{
    m_tools = Toolchain::find(Toolchain::Choice::load());
    emit changed();
}

support::WriteError Workbench::open(Draft::State state, Result result)
{
    m_consent.withdrawQuestion();
    setTask(state.task);
    if (auto error = m_draft.replace(std::move(state)))
        return error;
    finish(std::move(result), m_draft.state().source);
    return std::nullopt;
}

void Workbench::start(Action action)
{
    findTools();
    if (!hasTool())
        finish(ToolFailure{m_draft.state().source.language}, m_draft.state().source);
    else if (m_draft.state().isFromElsewhere)
        m_consent.ask([this, action] { run(action); });
    else
        run(action);
}

void Workbench::cancel()
{
    m_job.cancel();
    m_activity.reset();
    emit changed();
}

void Workbench::run(Action action)
{
    // The program may bring the whole computer down.
    m_draft.flush();
    m_activity = action;
    m_result = {};
    m_job.start([this, action, source = m_draft.state().source, task = task(), input = m_input,
                 tools = m_tools](const support::BackgroundJob::Task &job) {
        const Options options{.tools = tools, .stop = job.stopToken(), .progress = [&](int done) {
                                  job.post([this, done] { emit progressed(done); });
                              }};
        Result result;
        if (action == Action::Trace) {
            const auto outcome = tracePython(source.text, input, options);
            if (const auto *trace = std::get_if<PythonTrace>(&outcome))
                job.post([this, made = *trace, source, input] {
                    emit traced(made, source.text, input);
                });
            result = resultOf(outcome);
        } else {
            result = action == Action::Run ? resultOf(runOnce(source, task, input, options))
                                           : resultOf(judgeSource(source, task, options));
        }
        job.post([this, result, source] { finish(result, source); });
    });
    emit changed();
}

void Workbench::finish(Result result, const Source &source)
{
    m_activity.reset();
    m_result = std::move(result);
    m_resultSource = source;
    ++m_resultNumber;
    // Run and Step through then go on with the input that failed.
    if (const Case *shown = shownCase())
        m_input = shown->input;
    emit changed();
    emit finished();
}

} // namespace gui
