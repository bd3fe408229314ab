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

void View::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    QWidget::changeEvent(event);
}

} // namespace gui
