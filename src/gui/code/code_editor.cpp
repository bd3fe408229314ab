#include "gui/code/code_editor.h"

#include "gui/common/painting.h"
#include "gui/common/stage.h"

#include <QMimeData>
#include <QRegularExpression>
#include <QTextBlock>

#include <cmath>

namespace gui {
namespace {

constexpr int indentWidth = 4;

QString indentOf(const QString &line)
{
    static const QRegularExpression indent(R"(^[ \t]*)");
    return indent.match(line).captured();
}

/// Python refuses a mixture, so a file that is indented with tabs goes on with tabs.
QString levelIn(const QString &code)
{
    return code.contains("\n\t") ? QString('\t') : QString(indentWidth, ' ');
}

} // namespace

CodeEditor::CodeEditor(QWidget *parent)
    : QPlainTextEdit(parent), m_gutter(new QWidget(this)), m_colours(new SyntaxColours(document()))
{
    setLineWrapMode(NoWrap);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    // A dropped file is the window's to open.
    setAcceptDrops(false);
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
}

void CodeEditor::attach(const Stage &stage)
{
    m_stage = &stage;
    connect(&stage, &Stage::rescaled, this, &CodeEditor::restyle);
    restyle();
}

void CodeEditor::setZoomNotch(int notch)
{
    if (std::exchange(m_zoomNotch, notch) != notch)
        restyle();
}

void CodeEditor::setLanguage(std::optional<judge::Language> language)
{
    m_colours->setLanguage(language);
}

QString CodeEditor::code() const
{
    return document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, u'\n')
        .replace(QChar::LineSeparator, u'\n');
}

void CodeEditor::showCode(const QString &text)
{
    if (code() == text)
        return;
    setPlainText(text);
    if (m_fitsWidth)
        restyle();
}

void CodeEditor::markLine(int line, Mark mark)
{
    m_mark = mark;
    if (std::exchange(m_markedLine, line) != line && line > 0 && isReadOnly())
        goToLine(line);
    showMark();
}

void CodeEditor::goToLine(int line)
{
    const QTextBlock block = document()->findBlockByNumber(std::min(line, blockCount()) - 1);
    setTextCursor(QTextCursor(block));
    ensureCursorVisible();
}

bool CodeEditor::event(QEvent *event)
{
    // Elsewhere these two are the clicker's keys.
    if (event->type() == QEvent::ShortcutOverride && !isReadOnly()) {
        const int key = static_cast<QKeyEvent *>(event)->key();
        if (key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
            event->accept();
            return true;
        }
    }
    return QPlainTextEdit::event(event);
}

bool CodeEditor::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_gutter && event->type() == QEvent::Paint)
        paintGutter();
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeEditor::keyPressEvent(QKeyEvent *event)
{
    if (isReadOnly() || event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return QPlainTextEdit::keyPressEvent(event);
    const QTextCursor cursor = textCursor();
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    const bool isInIndent =
        !cursor.hasSelection() && !before.isEmpty() && indentOf(before) == before;
    switch (event->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter: return breakLine();
    case Qt::Key_Backtab: return shiftLines(-1);
    case Qt::Key_Tab:
        return cursor.hasSelection() ? shiftLines(1) : insertPlainText(levelIn(code()));
    // Since Tab indents, the keyboard needs another way out.
    case Qt::Key_Escape:
        setTabChangesFocus(true);
        focusNextChild();
        return setTabChangesFocus(false);
    case Qt::Key_Backspace:
        if (isInIndent)
            return shiftLines(-1);
        break;
    default:
        if (isInIndent && event->text() == "}")
            shiftLines(-1);
    }
    QPlainTextEdit::keyPressEvent(event);
}

void CodeEditor::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    if (m_fitsWidth && std::exchange(m_fittedWidth, width()) != width())
        restyle();
    placeGutter();
}

void CodeEditor::insertFromMimeData(const QMimeData *content)
{
    const QString text = content->text();
    const qsizetype kept = document()->characterCount() - textCursor().selectedText().size();
    const bool isTooLong = kept + text.size() > judge::maxSourceBytes;
    if (!isTooLong)
        insertPlainText(text);
    emit pasted(text, isTooLong);
}

void CodeEditor::restyle()
{
    qreal size = m_stage->textSize() * std::pow(8.0 / 7, m_zoomNotch);
    if (m_fitsWidth) {
        // A letter is 0.6 as wide as its size. The gutter and a scroll bar take about six.
        const qsizetype longest = std::ranges::max(code().split('\n'), {}, &QString::size).size();
        size = std::min(size, std::max<qreal>(width() / (0.6 * static_cast<qreal>(longest + 6)),
                                              theme().bodySize));
    }
    setFont(codeFont(std::max<qreal>(size, theme().leastStageSize)));
    setTabStopDistance(QFontMetricsF(font()).horizontalAdvance(' ') * indentWidth);
    m_colours->rehighlight();
    showMark();
    placeGutter();
}

void CodeEditor::placeGutter()
{
    const auto digits = std::max<qsizetype>(2, QString::number(blockCount()).size());
    const int width = fontMetrics().horizontalAdvance(QString(digits + 1, '0'));
    setViewportMargins(width + theme().gap / 2, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().left(), viewport()->y(), width, viewport()->height());
}

void CodeEditor::paintGutter()
{
    QPainter painter(m_gutter);
    drawRounded(painter, m_gutter->rect(), theme().window, Qt::NoPen, 6);
    const qreal margin = fontMetrics().horizontalAdvance('0') / 2.0;
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const qreal top = blockBoundingGeometry(block).translated(contentOffset()).top();
        const QRectF row(0, top, m_gutter->width() - margin, fontMetrics().height());
        if (row.bottom() > m_gutter->height())
            break;
        const bool isMarked = block.blockNumber() + 1 == m_markedLine;
        if (isMarked)
            drawRounded(painter, row.adjusted(0, 0, margin, 0),
                        m_mark == Mark::Error ? theme().danger : theme().accent, Qt::NoPen, 4);
        painter.setPen(isMarked ? theme().surface : theme().mutedText);
        painter.drawText(row, Qt::AlignRight, QString::number(block.blockNumber() + 1));
    }
}

void CodeEditor::showMark()
{
    QList<QTextEdit::ExtraSelection> marks;
    if (const QTextBlock block = document()->findBlockByNumber(m_markedLine - 1); block.isValid()) {
        QTextCharFormat format;
        format.setBackground(m_mark == Mark::Error ? theme().dangerSoft : theme().highlight);
        format.setProperty(QTextFormat::FullWidthSelection, true);
        marks.append({QTextCursor(block), format});
    }
    setExtraSelections(marks);
    m_gutter->update();
}

void CodeEditor::breakLine()
{
    QTextCursor cursor = textCursor();
    cursor.beginEditBlock();
    cursor.removeSelectedText();
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    const bool opensBlock = before.trimmed().endsWith(':') || before.trimmed().endsWith('{');
    cursor.insertText('\n' + indentOf(before) + (opensBlock ? levelIn(code()) : QString()));
    setTextCursor(cursor);
    // In Python, nothing can follow these in their block.
    static const QRegularExpression leavesBlock(R"(^\s+(return|break|continue|pass)\b[^;(]*$)");
    if (before.contains(leavesBlock))
        shiftLines(-1);
    cursor.endEditBlock();
}

void CodeEditor::shiftLines(int direction)
{
    const QTextCursor selection = textCursor();
    const QString level = levelIn(code());
    // A selection of whole lines ends at the start of the next.
    const int last = document()
                         ->findBlock(selection.selectionEnd() - (selection.hasSelection() ? 1 : 0))
                         .blockNumber();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (QTextBlock block = document()->findBlock(selection.selectionStart());
         block.isValid() && block.blockNumber() <= last; block = block.next()) {
        const QString indent = indentOf(block.text());
        cursor.setPosition(block.position());
        if (direction > 0) {
            cursor.insertText(level);
        } else if (!indent.isEmpty()) {
            const qsizetype count =
                indent.contains('\t') ? 1 : (indent.size() - 1) % indentWidth + 1;
            cursor.setPosition(block.position() + static_cast<int>(count), QTextCursor::KeepAnchor);
            cursor.removeSelectedText();
        }
    }
    cursor.endEditBlock();
}

} // namespace gui
