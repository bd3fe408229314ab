#include "gui/code/homework_model.h"

#include "gui/common/icons.h"
#include "judge/homework.h"
#include "judge/words.h"

namespace gui {
namespace {

using Result = decltype(HomeworkModel::Row::result);

Result judgeFile(const QString &path, judge::Task task, const judge::Options &options)
{
    const auto source = judge::readSource(path);
    if (const auto *refusal = std::get_if<judge::Refusal>(&source))
        return *refusal;
    return std::visit([](const auto &judgement) { return Result(judgement); },
                      judgeSource(std::get<judge::Source>(source), task, options));
}

bool isAccepted(const HomeworkModel::Row &row)
{
    const auto *report = std::get_if<judge::Report>(&row.result);
    return report && report->verdict == judge::Verdict::Accepted;
}

bool isJudged(const HomeworkModel::Row &row)
{
    return !std::holds_alternative<std::monostate>(row.result);
}

} // namespace

int HomeworkModel::judgedCount() const
{
    return static_cast<int>(std::ranges::count_if(m_rows, isJudged));
}

int HomeworkModel::acceptedCount() const
{
    return static_cast<int>(std::ranges::count_if(m_rows, isAccepted));
}

const judge::ToolFailure *HomeworkModel::toolFailure() const
{
    for (const Row &row : m_rows) {
        if (const auto *failure = std::get_if<judge::ToolFailure>(&row.result))
            return failure;
    }
    return nullptr;
}

std::optional<judge::Refusal> HomeworkModel::open(const QString &folder)
{
    const auto files = judge::listHomework(folder);
    if (const auto *refusal = std::get_if<judge::Refusal>(&files))
        return *refusal;
    m_folder = folder;
    list(std::get<QStringList>(files));
    return std::nullopt;
}

void HomeworkModel::setTask(judge::Task task)
{
    if (std::exchange(m_task, task) == task)
        return;
    QStringList files;
    std::ranges::transform(m_rows, std::back_inserter(files), &Row::file);
    list(files);
}

void HomeworkModel::start()
{
    m_consent.ask([this] { run(); });
}

void HomeworkModel::cancel()
{
    m_job.cancel();
    m_isBusy = false;
    emit changed();
}

QVariant HomeworkModel::data(const QModelIndex &index, int role) const
{
    if (role != Qt::DecorationRole || index.column() != Verdict || !isJudged(m_rows[index.row()]))
        return TextTableModel::data(index, role);
    const Row &row = m_rows[index.row()];
    if (!std::holds_alternative<judge::Report>(row.result))
        return icon(Glyph::Warning, &Theme::mutedText);
    return isAccepted(row) ? icon(Glyph::Tick, &Theme::success)
                           : icon(Glyph::Close, &Theme::danger);
}

QStringList HomeworkModel::headers() const
{
    return {tr("File"),    tr("Verdict"),       tr("Passed of %1").arg(inputsOf(m_task).size()),
            tr("Not run"), tr("Failing input"), tr("Slip")};
}

QVariant HomeworkModel::value(int row, int column) const
{
    const Result &result = m_rows[row].result;
    if (column == File)
        return m_rows[row].file;
    const auto *report = std::get_if<judge::Report>(&result);
    if (!report) {
        if (column == Verdict && isJudged(m_rows[row]))
            return tr("Not judged");
        if (const auto *refusal = std::get_if<judge::Refusal>(&result); refusal && column == Slip)
            return refusal->brief;
        if (const auto *failure = std::get_if<judge::ToolFailure>(&result);
            failure && column == Slip)
            return failure->language == judge::Language::Python ? tr("No Python")
                                                                : tr("No compiler");
        return {};
    }
    switch (column) {
    case Verdict: return judge::Words::verdict(report->verdict);
    case Passed: return report->passed;
    case NotRun: return report->notRun > 0 ? report->notRun : QVariant();
    case FailingInput: return report->failure ? report->failure->input : QVariant();
    default: return judge::Words::briefCause(*report);
    }
}

Qt::Alignment HomeworkModel::alignment(int column) const
{
    return column >= Passed && column <= FailingInput ? Qt::AlignCenter
                                                      : Qt::AlignLeft | Qt::AlignVCenter;
}

void HomeworkModel::list(const QStringList &files)
{
    m_job.cancel();
    m_isBusy = false;
    m_consent.withdrawQuestion();
    beginResetModel();
    m_rows.clear();
    for (const QString &file : files)
        m_rows.push_back({file});
    endResetModel();
    emit changed();
}

void HomeworkModel::run()
{
    // If the folder has gone, each of its rows will say so.
    if (judgedCount() == size())
        std::ignore = open(m_folder.path());
    const int first = judgedCount() < size() ? judgedCount() : 0;
    QStringList paths;
    for (const Row &row : m_rows)
        paths << m_folder.filePath(row.file);
    m_isBusy = true;
    m_progress = 100 * first;
    m_job.start([this, first, paths, task = m_task,
                 tools = judge::Toolchain::find(judge::Toolchain::Choice::load())](
                    const support::BackgroundJob::Task &job) {
        const auto cases = static_cast<int>(inputsOf(task).size());
        for (int row = first; row < paths.size() && !job.stopToken().stop_requested(); ++row) {
            const auto advance = [&](int done) {
                job.post([this, progress = 100 * row + 100 * done / cases] {
                    if (std::exchange(m_progress, progress) != progress)
                        emit changed();
                });
            };
            const Result result = judgeFile(
                paths[row], task, {.tools = tools, .stop = job.stopToken(), .progress = advance});
            job.post([this, row, result] {
                m_rows[row].result = result;
                m_isBusy = row + 1 < size();
                m_progress = 100 * (row + 1);
                emit dataChanged(index(row, File), index(row, Slip));
                emit changed();
            });
        }
    });
    emit changed();
}

} // namespace gui
