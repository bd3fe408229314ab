#include "gui/code/code_editor.h"
#include "gui/common/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QSignalSpy>
#include <QTest>
#include <QTextBlock>

using gui::CodeEditor;

namespace {

/// Returns the parts of that line that have the colour.
QStringList coloured(const CodeEditor &editor, int line, const QColor &colour)
{
    const QTextBlock block = editor.document()->findBlockByNumber(line);
    QStringList parts;
    for (const QTextLayout::FormatRange &range : block.layout()->formats()) {
        if (range.format.foreground() == colour)
            parts << block.text().mid(range.start, range.length);
    }
    return parts;
}

} // namespace

class EditorTest : public QObject
{
    Q_OBJECT

private slots:
    void typingIndents()
    {
        CodeEditor editor;
        QTest::keyClicks(&editor, "def f():\rif x:\ra\r\bb");
        QCOMPARE(editor.code(), "def f():\n    if x:\n        a\n    b");
        QTest::keyClicks(&editor, "\rreturn\rc");
        QVERIFY(editor.code().endsWith("b\n    return\nc"));
        editor.clear();
        QTest::keyClicks(&editor, "f() {\ra;\r}");
        QCOMPARE(editor.code(), "f() {\n    a;\n}");
    }

    void aFileIndentedWithTabsGoesOnWithTabs()
    {
        CodeEditor editor;
        editor.showCode("def f():\n\tif x:");
        editor.moveCursor(QTextCursor::End);
        QTest::keyClicks(&editor, "\ra");
        QCOMPARE(editor.code(), "def f():\n\tif x:\n\t\ta");
    }

    void tabShiftsTheSelectedLinesInOneUndo()
    {
        CodeEditor editor;
        editor.showCode("a\n  b\n");
        editor.selectAll();
        QTest::keyClick(&editor, Qt::Key_Tab);
        QCOMPARE(editor.code(), "    a\n      b\n");
        QTest::keyClick(&editor, Qt::Key_Backtab);
        QCOMPARE(editor.code(), "a\n    b\n");
        editor.undo();
        editor.undo();
        QCOMPARE(editor.code(), "a\n  b\n");
    }

    void stringsAndCommentsHideTheirKeywords()
    {
        CodeEditor editor;
        editor.showCode("if (n) puts(\"if // 1\"); /* for\nwhile */ return 42;");
        editor.setLanguage(judge::Language::C);
        QCOMPARE(coloured(editor, 0, gui::theme().accent), QStringList("if"));
        QCOMPARE(coloured(editor, 0, gui::theme().success), QStringList("\"if // 1\""));
        QCOMPARE(coloured(editor, 1, gui::theme().mutedText), QStringList("while */"));
        QCOMPARE(coloured(editor, 1, gui::theme().danger), QStringList("42"));
        editor.showCode("n // 10 # or");
        editor.setLanguage(judge::Language::Python);
        QCOMPARE(coloured(editor, 0, gui::theme().mutedText), QStringList("# or"));
    }

    void aPastePastTheLimitChangesNothing()
    {
        CodeEditor editor;
        editor.showCode("mine");
        const QSignalSpy pasted(&editor, &CodeEditor::pasted);
        QApplication::clipboard()->setText(QString(judge::maxSourceBytes, 'x'));
        editor.paste();
        QCOMPARE(editor.code(), "mine");
        QVERIFY(pasted.at(0).at(1).toBool());
    }
};

QTEST_MAIN(EditorTest)
#include "editor_test.moc"
