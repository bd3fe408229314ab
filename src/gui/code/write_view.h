#pragma once

#include "gui/code/workbench.h"
#include "gui/common/view.h"

#include <memory>

namespace Ui {
class WriteView;
}

namespace gui {

/// The editor, with Run, Step through and Judge, and what they found.
class WriteView : public View
{
    Q_OBJECT

public:
    WriteView(Workbench &bench, Consent &consent);
    ~WriteView() override;

    /// These run nothing.
    void openFile(const QString &path);
    void openHomework(const QString &path, judge::Task task, const Workbench::Result &result);
    void openProgram(Draft::State state, const Workbench::Result &result = {});
    void paste(const QString &code);

    bool hasDocument() const override { return true; }
    void save() override;
    void saveAs() override;
    void copy() override;
    bool chooseFile() override;
    bool mayQuit(const std::function<void()> &quit) override;
    bool takesLetters() const override { return true; }
    bool isBusy() const override { return m_bench.activity().has_value(); }

signals:
    /// The user wants to see that run on the tower, or its number in Trace.
    void caseChosen(judge::Task task, const judge::Case &chosen);
    void tableAsked();

protected:
    void retranslate() override;
    bool event(QEvent *event) override;

private:
    void connectControls();
    void start(Workbench::Action action);
    void listShelved();
    /// Opens the file with its text as the source of that state.
    void openAs(const QString &file, Draft::State state, const Workbench::Result &result = {});
    bool maySaveInPlace() const;
    void saveTo(const QString &path);
    void refuse(const QString &name, const judge::Refusal &refusal);

    void refresh();
    void showName();
    void showControls();
    void showOutput();
    std::optional<Prompt> prompt();
    Message resultMessage();

    Workbench &m_bench;
    Consent &m_consent;
    std::unique_ptr<Ui::WriteView> m_ui;
};

} // namespace gui
