#pragma once

#include "gui/code/homework_model.h"
#include "gui/common/view.h"

#include <memory>

namespace Ui {
class HomeworkView;
}

namespace gui {

/// The table of a folder of homework.
class HomeworkView : public View
{
    Q_OBJECT

public:
    HomeworkView(std::vector<judge::Task> tasks, Consent &consent);
    ~HomeworkView() override;

    /// It runs nothing.
    void openFolder(const QString &folder);

    /// Takes the task, unless that would throw verdicts away.
    void suggestTask(judge::Task task);

    bool hasDocument() const override { return !m_model.rows().empty(); }
    void saveAs() override;
    void copy() override;
    bool chooseFile() override;
    bool isBusy() const override { return m_model.isBusy(); }

signals:
    /// `report` is null for a file that has not been judged.
    void fileChosen(const QString &path, judge::Task task, const judge::Report *report);

protected:
    void retranslate() override;

private:
    void chooseRow(const QModelIndex &index);
    void refresh();
    QString caption() const;

    std::vector<judge::Task> m_tasks;
    Consent &m_consent;
    std::unique_ptr<Ui::HomeworkView> m_ui;
    HomeworkModel m_model;
};

} // namespace gui
