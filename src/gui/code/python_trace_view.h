#pragma once

#include "gui/code/row_list.h"
#include "gui/common/messages.h"
#include "gui/common/playback.h"
#include "gui/common/view.h"
#include "judge/python_trace.h"

#include <memory>

namespace Ui {
class PythonTraceView;
}

namespace gui {

/// A student's Python under a debugger that goes both ways: its line, stack, variables and output.
class PythonTraceView : public View
{
    Q_OBJECT

public:
    PythonTraceView();
    ~PythonTraceView() override;

    /// Puts a subject's own picture beside the code, and takes ownership of it.
    void addPicture(QWidget *picture);
    void open(const judge::PythonTrace &trace, const QString &code, int input);

    const judge::PythonTrace &trace() const { return m_trace; }
    int input() const { return m_input; }
    /// Returns how many characters have been printed by the step shown.
    int printed() const;
    const Playback &playback() const { return m_playback; }
    void setRemark(const QString &remark);

    bool step(Direction direction) override { return m_playback.step(direction); }

signals:
    void opened();
    void stepShown();
    void editorAsked();

protected:
    void retranslate() override;

private:
    int index() const { return static_cast<int>(m_playback.index()); }
    void showStep();
    QList<RowList::Row> stackRows() const;
    QList<RowList::Row> variableRows() const;
    QString caption() const;
    std::optional<Prompt> endPrompt() const;

    std::unique_ptr<Ui::PythonTraceView> m_ui;
    judge::PythonTrace m_trace;
    int m_input = 0;
    Playback m_playback;
};

} // namespace gui
