#pragma once

#include "gui/code/code_editor.h"
#include "helpers/gui.h"
#include "helpers/programs.h"

#include <QClipboard>
#include <QDropEvent>
#include <QMimeData>

namespace helpers {

/// Goes to a part of a tab's Code view, as in openPart(window, "hanoi", "write").
inline Window &openPart(Window &window, const QString &tab, const QString &part)
{
    window.visit(tab + "/code");
    click(window, part);
    return window;
}

/// Taps each of these choices in turn.
inline void fill(const Window &window, const QStringList &choices)
{
    for (const QString &choice : choices) {
        QCoreApplication::sendPostedEvents();
        clickText(shown<QWidget>(window, "choices"), choice);
    }
}

inline void drop(Window &window, const QString &path)
{
    QMimeData content;
    content.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({99, 99}, Qt::CopyAction, &content, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &enter);
    QDropEvent event({99, 99}, Qt::CopyAction, &content, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &event);
}

inline void awaitIdle(const Window &window)
{
    const gui::View &view = shown<gui::TabArea>(window).currentView();
    if (!QTest::qWaitFor([&view] { return !view.isBusy(); }, 120'000))
        qFatal("the view stays busy");
}

inline void pasteOutput(Window &window, const QString &text)
{
    QGuiApplication::clipboard()->setText(text);
    click(window, "paste");
    awaitIdle(window);
}

inline gui::CodeEditor &editorIn(const Window &window)
{
    return shown<gui::CodeEditor>(window, "editor");
}

/// Puts the text in the editor as if it had been typed, and presses that button.
inline void writeAndPress(Window &window, const QString &text, const QString &button)
{
    editorIn(window).setPlainText(text);
    click(window, button);
    awaitIdle(window);
}

} // namespace helpers
