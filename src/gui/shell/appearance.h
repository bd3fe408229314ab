#pragma once

#include "gui/common/direction.h"
#include "gui/common/theme.h"

namespace gui {

/// What the user has chosen about the look.
struct Appearance
{
    static constexpr int usualZoom = 100;

    Scheme scheme = Scheme::Light;
    int zoom = usualZoom; ///< The zoom is in per cent.
    bool reducesMotion = false;

    static Appearance load();
    void store() const;

    /// The next zoom that way, or the same where there is none.
    int zoomAfter(Direction direction) const;

    /// For a window on a screen of that size. Controls grow only as far as the window still fits;
    /// the stage's text can always reach 150%.
    Theme themeFor(QSize screen, bool isPresenting) const;
};

} // namespace gui
