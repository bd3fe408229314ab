#include "gui/common/view.h"

#include "gui/common/stage.h"

#include <QEvent>

namespace gui {

Messages &View::messages() const
{
    return Stage::of(*this).messages();
}

void View::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    QWidget::changeEvent(event);
}

} // namespace gui
