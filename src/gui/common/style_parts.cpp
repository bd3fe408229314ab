#include "gui/common/style_parts.h"

#include "gui/common/icons.h"
#include "gui/common/painting.h"

#include <QDialogButtonBox>
#include <QPushButton>

namespace gui::parts {

bool hasRole(const QWidget *widget, const char *role)
{
    return widget && widget->property("role") == role;
}

bool isPrimary(const QWidget *widget)
{
    const auto *box = widget ? qobject_cast<QDialogButtonBox *>(widget->parentWidget()) : nullptr;
    return hasRole(widget, "primary")
           || (box
               && (widget == box->button(QDialogButtonBox::Ok)
                   || widget == box->button(QDialogButtonBox::Open)));
}

bool isOnCard(const QWidget *widget)
{
    return widget
           && (widget->inherits("gui::Card") || widget->inherits("gui::CardStage")
               || isOnCard(widget->parentWidget()));
}

bool isEnabled(const QStyleOption &option)
{
    return option.state.testFlag(QStyle::State_Enabled);
}

QRect centredSquare(const QRect &area, int side)
{
    return QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {side, side}, area);
}

void drawPanel(QPainter &painter, const QRect &rect, const QColor &fill, const QPen &edge)
{
    drawRounded(painter, inset(rect, edge.widthF() / 2), fill, edge);
}

void drawCapsule(QPainter &painter, const QRect &rect, const QColor &fill, const QPen &edge)
{
    drawCached(
        painter, rect,
        QString::asprintf("capsule %x %x %.1f", fill.rgba(), edge.color().rgba(), edge.widthF()),
        [&](QPainter &picture) { drawPill(picture, inset(rect, edge.widthF() / 2), fill, edge); });
}

void drawButton(const QStyleOption &option, QPainter &painter, const QWidget *widget)
{
    const bool primary = isPrimary(widget) && isEnabled(option);
    const bool isPressed = option.state.testFlag(QStyle::State_Sunken);
    const bool isHovered = option.state.testFlag(QStyle::State_MouseOver) && isEnabled(option);
    QColor fill = isEnabled(option) ? theme().control : translucent(theme().control, 0.45);
    QPen edge(isEnabled(option) ? theme().rim : translucent(theme().rim, theme().rim.alphaF() / 3),
              1);
    if (primary || option.state.testFlag(QStyle::State_On)) {
        fill = primary ? theme().accent : theme().accentSoft;
        edge = QPen(theme().accent, theme().scaled(2));
    } else if (hasRole(widget, "quiet") && !isPressed && !isHovered) {
        return;
    }
    if (isPressed)
        fill = fill.darker(115);
    else if (isHovered)
        fill = primary ? fill.lighter(115) : fill.darker(104);
    drawCapsule(painter, option.rect, fill, edge);
}

void drawField(const QStyleOption &option, QPainter &painter)
{
    const bool focused = option.state.testFlag(QStyle::State_HasFocus);
    drawPanel(painter, option.rect, isEnabled(option) ? theme().surface : theme().window,
              focused ? QPen(theme().accent, 2) : QPen(theme().line, 1.5));
}

void drawIndicator(const QStyleOption &option, QPainter &painter, bool round)
{
    const bool on = option.state.testFlag(QStyle::State_On);
    QColor ink = on ? theme().accent : theme().outline;
    if (!isEnabled(option))
        ink = theme().disabledText;
    const QRectF box = QRectF(option.rect).adjusted(1, 1, -1, -1);
    drawRounded(painter, box, on && !round ? ink : theme().surface, QPen(ink, 2),
                round ? box.width() / 2 : 4);
    if (on && round)
        drawRounded(painter, squareAround(box.center(), box.width() / 4), ink, Qt::NoPen,
                    box.width() / 4);
    else if (on)
        icon(Glyph::Tick, &Theme::onAccent).paint(&painter, option.rect);
}

/// A tab is underlined, and a view is a raised capsule on the switcher's track.
void drawTab(const QStyleOption &option, QPainter &painter, const QWidget *widget)
{
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    if (!selected && !option.state.testFlag(QStyle::State_MouseOver))
        return;
    if (hasRole(widget, "switcher")) {
        const QRect box = option.rect - (QMargins() + theme().scaled(3));
        drawCapsule(painter, box, translucent(theme().surface, selected ? 1 : 0.5),
                    QPen(selected ? theme().outline : Qt::transparent, 1));
        return;
    }
    QRect line = option.rect.adjusted(theme().gap, 0, -theme().gap, 0);
    line.setTop(line.bottom() + 1 - theme().scaled(4));
    drawPill(painter, line, selected ? theme().accent : theme().line);
}

void drawTabLabel(const QStyleOptionTab &tab, QPainter &painter)
{
    QRect place = tab.rect;
    if (!tab.icon.isNull()) {
        place.setLeft(place.left() + theme().gap / 2);
        tab.icon.paint(&painter,
                       QStyle::alignedRect(Qt::LeftToRight, Qt::AlignLeft | Qt::AlignVCenter,
                                           tab.iconSize, place));
        place.setLeft(place.left() + tab.iconSize.width() - theme().gap / 2);
    }
    painter.setPen(tab.state.testFlag(QStyle::State_Selected) ? theme().text : theme().mutedText);
    painter.drawText(place, Qt::AlignCenter, tab.text);
}

} // namespace gui::parts
