#include "gui/shell/displays.h"

#include <QGuiApplication>
#include <QMenu>
#include <QScreen>
#include <QSettings>

namespace gui {
namespace {

constexpr auto displayKey = "presenting/display";

} // namespace

QScreen &chosenDisplay(const QWidget &window)
{
    const QString name = QSettings().value(displayKey).toString();
    // The window's own comes first, since two displays can share a name.
    for (QScreen *display : QList{window.screen()} + QGuiApplication::screens()) {
        if (!name.isEmpty() && display->name() == name)
            return *display;
    }
    return *window.screen();
}

void listDisplays(QMenu &menu, const QWidget &window, const std::function<void(QScreen &)> &chosen)
{
    menu.clear();
    for (int number = 1; QScreen * display : QGuiApplication::screens()) {
        const QSize pixels = display->size() * display->devicePixelRatio();
        const QString text =
            QString("&%1  %2  %3×%4")
                .arg(QString::number(number++), display->name().replace('&', "&&"),
                     QString::number(pixels.width()), QString::number(pixels.height()));
        QAction *action = menu.addAction(text, display, [display, chosen] {
            QSettings().setValue(displayKey, display->name());
            chosen(*display);
        });
        action->setCheckable(true);
        action->setChecked(display == &chosenDisplay(window));
    }
}

} // namespace gui
