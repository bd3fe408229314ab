#pragma once

#include "gui/common/direction.h"
#include "gui/common/view_setup.h"

#include <QWidget>

#include <functional>
#include <optional>

class QMimeData;

namespace gui {

class Messages;

/// How a view is shown to an audience.
struct Presentation
{
    bool isOn = false;
    /// The teacher has asked for the controls that are otherwise put away.
    bool showsPanel = false;
    /// The room that the presenter's buttons take at the bottom right.
    QSize bar{0, 0};
    /// A lesson's page has the clicker, and needs no row of controls unless pupils work on it.
    bool isOnPage = false;
};

/// A widget whose text follows the language, and which may serve the window's commands. Its
/// `whatsThis` is its page of help. A view that a tab lists also has `void open(const Setup &)`.
class View : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Returns the messages of the stage that the view shows now.
    virtual Messages &messages() const;

    /// Gives the focus to the control that the user is likeliest to want.
    void takeFocus();

    /// Returns a Setup that opens the view as it stands, if a lesson can show it.
    virtual std::optional<ViewSetup> currentSetup() const { return std::nullopt; }

    /// A form says what becomes of a widget through its dynamic property `presentation`: "hidden",
    /// shown "only" then, a "panel" that is a tap away, the "bar" that the presenter's buttons
    /// join, or a column that ends "aboveBar".
    virtual void present(const Presentation &presentation);
    virtual bool isWorkedByHand() const { return false; }
    /// Whether its picture is still being worked out in the background.
    virtual bool isBusy() const { return false; }

    /// Whether there is anything for save() and copy() to work on.
    virtual bool hasDocument() const { return false; }
    /// Saves to the document's file, or asks for one if it has none.
    virtual void save() { saveAs(); }
    virtual void saveAs() {}
    virtual void copy() {}
    /// These are offered what is pasted or dropped, and the command Open. They return false to
    /// leave it to the window.
    virtual bool take(const QMimeData & /*content*/) { return false; }
    virtual bool chooseFile() { return false; }
    /// Whether its work is safe. If not, it says why and offers `quit`.
    virtual bool mayQuit(const std::function<void()> & /*quit*/) { return true; }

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
