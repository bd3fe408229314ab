#pragma once

#include "gui/common/direction.h"

#include <QWidget>

namespace gui {

/// A widget whose words follow the language, and which may serve the window's commands. Its
/// `whatsThis` is its page of help.
class View : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Whether there is anything for save() and copy() to work on.
    virtual bool hasDocument() const { return false; }
    virtual void save() {}
    virtual void copy() {}

    /// What a clicker's two keys do. It loses nothing, and returns whether anything changed.
    virtual bool step(Direction /*direction*/) { return false; }
    /// Whether letter keys mean something here, so that B must not blank the screen.
    virtual bool takesLetters() const { return false; }

protected:
    /// Sets every text anew.
    virtual void retranslate() = 0;

    void changeEvent(QEvent *event) override;
};

} // namespace gui
