#include "gui/common/view.h"

#include "gui/common/stage.h"

#include <QEvent>

namespace gui {

Messages &View::messages() const
{
    return Stage::of(*this).messages();
}

void View::takeFocus()
{
    if (auto *inner = qobject_cast<View *>(m_firstFocus))
        inner->takeFocus();
    else if (m_firstFocus)
        m_firstFocus->setFocus();
}

void View::present(const Presentation &presentation)
{
    const QWidget *focused = window()->focusWidget();
    const auto show = [&](QWidget *widget, bool isShown) {
        // Otherwise the focus would pass to a button, which the next Space would press.
        if (!isShown && widget->isAncestorOf(focused))
            Stage::of(*this).setFocus();
        widget->setVisible(isShown);
    };
    for (QWidget *widget : findChildren<QWidget *>()) {
        const QString mode = widget->property("presentation").toString();
        if (mode == "bar" || mode == "aboveBar") {
            widget->setContentsMargins(0, 0, mode == "bar" ? presentation.bar.width() : 0,
                                       mode == "bar" ? 0 : presentation.bar.height());
            if (presentation.isOnPage)
                show(widget, presentation.showsPanel || isWorkedByHand());
        } else if (!mode.isEmpty()) {
            show(widget, (mode == "only") == presentation.isOn
                             || (mode == "panel" && presentation.showsPanel));
        }
    }
}

void View::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    QWidget::changeEvent(event);
}

} // namespace gui
