#include "gui/shell/appearance.h"

#include "support/settings.h"

#include <QSize>
#include <QtMath>

#include <algorithm>

namespace gui {
namespace {

constexpr auto schemeKey = "appearance/scheme";
constexpr auto zoomKey = "appearance/zoom";
constexpr auto motionKey = "appearance/reducedMotion";

constexpr std::array zooms{80, 90, 100, 110, 125, 150, 175, 200};

/// What the controls need at scale 1: in a window with its title bar, and beside the presenter's
/// bar.
constexpr QSizeF leastWindow(816, 510);
constexpr QSizeF leastPresentation(1000, 510);

/// The names are in the order of Scheme.
const QStringList &schemeNames()
{
    static const QStringList names{"light", "dark", "high-contrast"};
    return names;
}

} // namespace

Appearance Appearance::load()
{
    const qsizetype scheme = schemeNames().indexOf(support::setting(schemeKey).toString());
    const int zoom = support::setting(zoomKey).toInt();
    return {scheme < 0 ? Scheme::Light : static_cast<Scheme>(scheme),
            zoom >= zooms.front() && zoom <= zooms.back() ? zoom : usualZoom,
            support::setting(motionKey).toBool()};
}

void Appearance::store() const
{
    support::storeSettings({{schemeKey, schemeNames()[static_cast<int>(scheme)]},
                            {zoomKey, zoom},
                            {motionKey, reducesMotion}});
}

int Appearance::zoomAfter(Direction direction) const
{
    if (direction == Direction::Forward)
        return zoom < zooms.back() ? *std::ranges::upper_bound(zooms, zoom) : zoom;
    return zoom > zooms.front() ? *std::prev(std::ranges::lower_bound(zooms, zoom)) : zoom;
}

Theme Appearance::themeFor(QSize screen, bool isPresenting) const
{
    const QSizeF least = isPresenting ? leastPresentation : leastWindow;
    const qreal room = std::min(screen.width() / least.width(), screen.height() / least.height());
    const qreal asked = zoom / 100.0;
    // A larger screen shows the same things larger, and an audience needs them larger still.
    const qreal forScreen =
        std::max(1.0, std::min(screen.width() / 1600.0, screen.height() / 900.0));
    const qreal forAudience = std::max(1.0, screen.height() / 800.0);

    Theme result(scheme,
                 std::min(asked * (isPresenting ? forAudience : forScreen), std::max(1.0, room)));
    if (screen.width() >= result.scaled(1280))
        result.margin = result.scaled(14);
    result.isPresenting = isPresenting;
    result.stageZoom = std::min(asked, std::max(1.5, room));
    result.reducesMotion = reducesMotion;
    if (isPresenting)
        result.leastStageSize = qCeil(screen.height() / 40.0);
    return result;
}

} // namespace gui
