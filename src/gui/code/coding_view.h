#pragma once

#include "gui/code/examples_view.h"
#include "gui/code/homework_view.h"
#include "gui/code/python_trace_view.h"
#include "gui/code/write_view.h"

class QButtonGroup;
class QStackedLayout;

namespace gui {

class Card;

/// What both tabs' Code views share. It shows one part at a time, and a card in each part's panel
/// chooses between them. A subclass adds its subject's own parts, and then the common ones.
class CodingView : public View
{
    Q_OBJECT

public:
    ~CodingView() override;

    bool isWorkedByHand() const override { return true; }
    bool isBusy() const override { return part().isBusy(); }
    bool hasDocument() const override { return part().hasDocument(); }
    void save() override { part().save(); }
    void saveAs() override { part().saveAs(); }
    void copy() override { part().copy(); }
    bool take(const QMimeData &content) override;
    bool chooseFile() override;
    bool mayQuit(const std::function<void()> &quit) override;
    bool step(Direction direction) override { return part().step(direction); }
    bool stepInLesson(Direction direction) override { return part().stepInLesson(direction); }
    bool takesLetters() const override { return part().takesLetters(); }

protected:
    explicit CodingView(QWidget *parent);

    /// `name` is the object name of its button. The part's form has a layout named panelColumn.
    void addPart(View *part, const char *name, LazyText title);
    /// Adds the examples. Given a folder for the draft, it also adds the parts that run programs;
    /// a lesson's page has none, so nothing can run from it.
    void addCommonParts(const std::vector<judge::Task> &tasks, const QString &draftFolder);

    View &part() const;
    void showPart(View &part);
    ExamplesView &examples() const { return *m_examples; }
    /// These two are null on a lesson's page.
    WriteView *writing() const { return m_writing; }
    PythonTraceView *tracing() const { return m_tracing; }

    void retranslate() override;

private:
    struct Part
    {
        View *view;
        LazyText title;
    };

    void connectRunningParts();

    QStackedLayout *m_stack;
    Card *m_chooser;
    QButtonGroup *m_buttons;
    std::vector<Part> m_parts;
    Consent m_consent;
    std::optional<Workbench> m_bench;
    ExamplesView *m_examples = nullptr;
    WriteView *m_writing = nullptr;
    PythonTraceView *m_tracing = nullptr;
    HomeworkView *m_homework = nullptr;
};

} // namespace gui
