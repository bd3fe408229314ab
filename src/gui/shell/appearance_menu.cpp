#include "gui/shell/appearance_menu.h"

#include <QActionGroup>
#include <QMenu>
#include <QPixmapCache>
#include <QScreen>

namespace gui {

AppearanceMenu::AppearanceMenu(QWidget *window) : QObject(window), m_window(window)
{
    apply();
}

void AppearanceMenu::addTo(QMenu &menu)
{
    const auto add = [&](auto edit) {
        return menu.addAction(QString(), this, [this, edit] {
            edit();
            m_appearance.store();
            apply();
        });
    };
    m_larger = add([this] { m_appearance.zoom = m_appearance.zoomAfter(Direction::Forward); });
    m_smaller = add([this] { m_appearance.zoom = m_appearance.zoomAfter(Direction::Back); });
    m_usual = add([this] { m_appearance.zoom = Appearance::usualZoom; });
    // On many keyboards the plus is the equals sign with Shift, which nobody should need.
    m_larger->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    m_smaller->setShortcut(Qt::CTRL | Qt::Key_Minus);
    m_usual->setShortcut(Qt::CTRL | Qt::Key_0);

    menu.addSeparator();
    auto *group = new QActionGroup(this);
    for (const Scheme scheme : {Scheme::Light, Scheme::Dark, Scheme::HighContrast}) {
        QAction *action = group->addAction(add([this, scheme] { m_appearance.scheme = scheme; }));
        action->setCheckable(true);
        action->setChecked(scheme == m_appearance.scheme);
        m_schemes[static_cast<int>(scheme)] = action;
    }

    menu.addSeparator();
    m_motion = add([this] { m_appearance.reducesMotion = m_motion->isChecked(); });
    m_motion->setCheckable(true);
    m_motion->setChecked(m_appearance.reducesMotion);
    retranslate();
}

void AppearanceMenu::retranslate()
{
    m_larger->setText(tr("Zoom &in"));
    m_smaller->setText(tr("Zoom o&ut"));
    m_usual->setText(tr("Usual &size"));
    const std::array names{tr("&Light"), tr("&Dark"), tr("High &contrast")};
    for (std::size_t index = 0; index < names.size(); ++index)
        m_schemes[index]->setText(names[index]);
    m_motion->setText(tr("Reduce &motion"));
}

void AppearanceMenu::setPresenting(bool presenting)
{
    m_isPresenting = presenting;
    apply();
}

void AppearanceMenu::apply()
{
    const QScreen &screen = *m_window->screen();
    applyTheme(m_appearance.themeFor(m_isPresenting ? screen.size() : screen.availableSize(),
                                     m_isPresenting));
    // A board or a backdrop must fit into the cache, or it would be painted anew for each frame.
    constexpr int screenfuls = 3;
    const QSize pixels = screen.size() * screen.devicePixelRatio();
    QPixmapCache::setCacheLimit(screenfuls * (pixels.width() * pixels.height() / 256));
}

} // namespace gui
