#pragma once

#include "gui/code/syntax_colours.h"

#include <QPlainTextEdit>

namespace gui {

class Stage;

/// An editor for a short program, with line numbers, syntax colours and indenting. Read-only and
/// with no language, it shows a program's output.
class CodeEditor : public QPlainTextEdit
{
    Q_OBJECT

public:
    enum class Mark : std::uint8_t { Running, Error };

    explicit CodeEditor(QWidget *parent = nullptr);

    /// The type then grows with the stage. Each notch makes it a seventh larger.
    void attach(const Stage &stage);
    void setZoomNotch(int notch);
    /// Lets the type shrink a little, so that the longest line is seen whole.
    void fitWidth() { m_fitsWidth = true; }

    void setLanguage(std::optional<judge::Language> language);
    /// Unlike toPlainText(), this keeps a no-break space, which is an error that a compiler names.
    QString code() const;
    /// Does nothing if it has that text already, since the user may be typing.
    void showCode(const QString &text);
    /// Marks the line, counted from 1, and scrolls to it. With 0, no line is marked.
    void markLine(int line, Mark mark = Mark::Running);
    int markedLine() const { return m_markedLine; }
    void goToLine(int line);

signals:
    /// The user has pasted this. If it would pass the limit on a program's size, it was left out.
    void pasted(const QString &text, bool wasTooLong);

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void insertFromMimeData(const QMimeData *content) override;

private:
    void restyle();
    void placeGutter();
    void paintGutter();
    void showMark();
    void breakLine();
    /// Indents the selected lines by one level, or with -1 takes a level away.
    void shiftLines(int direction);

    QWidget *m_gutter;
    SyntaxColours *m_colours;
    const Stage *m_stage = nullptr;
    int m_zoomNotch = 0;
    bool m_fitsWidth = false;
    int m_fittedWidth = 0;
    int m_markedLine = 0;
    Mark m_mark = Mark::Running;
};

} // namespace gui
