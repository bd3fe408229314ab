#pragma once

#include "gui/common/direction.h"

#include <QWidget>

namespace gui {

class Messages;

/// A widget whose text follows the language, and which may serve the window's commands. Its
/// `whatsThis` is its page of help. A view that a tab lists also has `void open(const Setup &)`.
class View : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Returns the messages of the stage that the view shows now.
    Messages &messages() const;

    /// Gives the focus to the control that the user is likeliest to want.
    void takeFocus();

    /// Whether there is anything for save() and copy() to work on.
    virtual bool hasDocument() const { return false; }
    /// Saves to the document's file, or asks for one if it has none.
    virtual void save() { saveAs(); }
    virtual void saveAs() {}
    virtual void copy() {}

    /// What a clicker's two keys do. It loses nothing, and returns whether anything changed.
    virtual bool step(Direction /*direction*/) { return false; }
    /// The same in a lesson, where the Setup may have set another pace or other limits.
    virtual bool stepInLesson(Direction direction) { return step(direction); }
    /// Whether letter keys mean something here, so that B must not blank the screen.
    virtual bool takesLetters() const { return keyTarget() != nullptr; }
    /// The tower or the board on which moves can be typed, if there is one.
    virtual QWidget *keyTarget() const { return nullptr; }
    /// Whether the arrow keys aim a move there just now, so that they must not step.
    virtual bool takesArrows() const { return false; }

protected:
    /// Sets every text anew.
    virtual void retranslate() = 0;

    /// Names that control, or a view that has it. A focus proxy would make Tab jump there, past
    /// the controls before it.
    void setFirstFocus(QWidget *widget) { m_firstFocus = widget; }

    void changeEvent(QEvent *event) override;

private:
    QWidget *m_firstFocus = nullptr;
};

} // namespace gui
