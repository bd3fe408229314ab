#pragma once

#include "gui/code/consent.h"
#include "gui/common/text_table_model.h"
#include "judge/judging.h"
#include "support/background_job.h"

#include <QDir>

namespace gui {

/// A folder of students' programs, with a row for each file and its verdict.
class HomeworkModel : public TextTableModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { File, Verdict, Passed, NotRun, FailingInput, Slip };

    struct Row
    {
        /// It is relative to the folder.
        QString file;
        std::variant<std::monostate, judge::Report, judge::Refusal, judge::ToolFailure> result{};
    };

    HomeworkModel(judge::Task task, Consent &consent) : m_task(task), m_consent(consent) {}

    judge::Task task() const { return m_task; }
    const QDir &folder() const { return m_folder; }
    const std::vector<Row> &rows() const { return m_rows; }
    int judgedCount() const;
    int acceptedCount() const;
    /// Returns the first tool that a file needed in vain.
    const judge::ToolFailure *toolFailure() const;
    bool isBusy() const { return m_isBusy; }
    /// Returns how much is done, in hundredths of a file.
    int progress() const { return m_progress; }

    /// Lists the folder, and runs nothing. After a refusal, the folder before it stays.
    [[nodiscard]] std::optional<judge::Refusal> open(const QString &folder);
    void setTask(judge::Task task);
    /// Asks for the user's consent. It goes on where it was cancelled, and otherwise lists the
    /// folder anew and judges every file.
    void start();
    void cancel();

    QVariant data(const QModelIndex &index, int role) const override;

signals:
    void changed();

protected:
    QStringList headers() const override;
    int size() const override { return static_cast<int>(m_rows.size()); }
    QVariant value(int row, int column) const override;
    Qt::Alignment alignment(int column) const override;

private:
    void list(const QStringList &files);
    void run();

    judge::Task m_task;
    Consent &m_consent;
    QDir m_folder;
    std::vector<Row> m_rows;
    bool m_isBusy = false;
    int m_progress = 0;
    support::BackgroundJob m_job{*this};
};

} // namespace gui
