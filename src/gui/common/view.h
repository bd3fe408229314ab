#pragma once

#include <QWidget>

namespace gui {

/// A widget whose words follow the language, and which may serve the Save and Copy commands.
class View : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Whether there is anything for save() and copy() to work on.
    virtual bool hasDocument() const { return false; }
    virtual void save() {}
    virtual void copy() {}

protected:
    /// Sets every text anew.
    virtual void retranslate() = 0;

    void changeEvent(QEvent *event) override;
};

} // namespace gui
