#pragma once

#include <QPainter>
#include <QStyleOption>

/// The shapes that Style builds its controls from.
namespace gui::parts {

bool hasRole(const QWidget *widget, const char *role);
/// A dialog's accepting button is primary without saying so.
bool isPrimary(const QWidget *widget);
bool isOnCard(const QWidget *widget);
bool isEnabled(const QStyleOption &option);
QRect centredSquare(const QRect &area, int side);

/// These two keep their edge inside the rectangle.
void drawPanel(QPainter &painter, const QRect &rect, const QColor &fill, const QPen &edge);
void drawCapsule(QPainter &painter, const QRect &rect, const QColor &fill, const QPen &edge);

void drawButton(const QStyleOption &option, QPainter &painter, const QWidget *widget);
void drawField(const QStyleOption &option, QPainter &painter);
void drawIndicator(const QStyleOption &option, QPainter &painter, bool round);
void drawTab(const QStyleOption &option, QPainter &painter, const QWidget *widget);
void drawTabLabel(const QStyleOptionTab &tab, QPainter &painter);

} // namespace gui::parts
