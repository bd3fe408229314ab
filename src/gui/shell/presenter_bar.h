#pragma once

#include "gui/common/view.h"

#include <memory>

class QMenu;

namespace Ui {
class PresenterBar;
}

namespace gui {

/// The few buttons that let a finger do what the hidden menus and tabs did.
class PresenterBar : public View
{
    Q_OBJECT

public:
    explicit PresenterBar(QWidget *parent);
    ~PresenterBar() override;

    void offerWiping(bool hasInk);
    bool showsPanel() const;

signals:
    void penToggled(bool isDrawing);
    void wipeAsked();
    /// The menu is empty, and opens after this.
    void menuAsked(QMenu &menu);
    void panelToggled();
    void blankAsked();
    void stopAsked();

protected:
    void retranslate() override;

private:
    void openMenu();

    std::unique_ptr<Ui::PresenterBar> m_ui;
};

} // namespace gui
