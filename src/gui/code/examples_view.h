#pragma once

#include "gui/common/view.h"
#include "judge/listings.h"

#include <memory>

namespace Ui {
class ExamplesView;
}

namespace gui {

/// A whole program for each task and language, to read, copy or save.
class ExamplesView : public View
{
    Q_OBJECT

public:
    struct Choice
    {
        judge::Task task = judge::Task::Hanoi;
        judge::Language language = judge::Language::Cpp;
        judge::ParameterOrder order = judge::ParameterOrder::TargetFirst;
    };

    ExamplesView(std::vector<judge::Task> tasks, bool offersEditor);
    ~ExamplesView() override;

    const Choice &choice() const { return m_choice; }
    void choose(const Choice &choice);

    bool hasDocument() const override { return true; }
    void saveAs() override;
    void copy() override;

signals:
    void editAsked(const judge::Source &source, judge::Task task);

protected:
    void retranslate() override;

private:
    judge::Source source() const;

    std::vector<judge::Task> m_tasks;
    Choice m_choice;
    std::unique_ptr<Ui::ExamplesView> m_ui;
};

} // namespace gui
