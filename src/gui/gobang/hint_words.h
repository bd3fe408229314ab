#pragma once

#include "gobang/teaching/hint.h"
#include "gui/common/messages.h"
#include "gui/gobang/board_painter.h"

#include <QCoreApplication>

namespace gui {

/// What the coach says: a few large words, and a sentence or two under them.
struct Remark
{
    QString title;
    QString text;
};

/// Returns a message that asks for its remark whenever it is shown, and so follows the language.
Message messageOf(Tone tone, const std::function<Remark()> &remark);

/// Puts as much of the hint on the board as has been given.
void showHint(BoardScene &scene, const teaching::SteppedHint &hint);

/// A hint's three steps, in the words of the course.
class HintWords
{
    Q_DECLARE_TR_FUNCTIONS(gui::HintWords)

public:
    static Remark step(const teaching::SteppedHint &hint, gobang::Colour opponent);
    /// Returns the card for the step, with a button that calls `more` unless it is the last.
    static Message card(const teaching::SteppedHint &hint, const std::function<Remark()> &remark,
                        const std::function<void()> &more);
    /// Says what the hint's move does, in a sentence that starts with its name.
    static QString reason(const teaching::Hint &hint);

private:
    static Remark idea(const teaching::Hint &hint, const QString &opponent);
    static Remark rows(const teaching::Hint &hint, const QString &opponent);
};

} // namespace gui
