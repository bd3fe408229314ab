#include "gui/common/card.h"

#include "gui/common/painting.h"

#include <QEvent>

namespace gui {

Card::Card(QWidget *parent) : QWidget(parent)
{
    setContentsMargins(cardShadow() + theme().gap / 4);
}

void Card::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange)
        setContentsMargins(cardShadow() + theme().gap / 4);
    QWidget::changeEvent(event);
}

void Card::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    drawCard(painter, rect());
}

} // namespace gui
