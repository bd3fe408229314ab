#pragma once

#include "gui/shell/appearance.h"

#include <QObject>

class QAction;
class QMenu;

namespace gui {

/// The commands for zoom, scheme and motion. It keeps the theme fit for its window's screen.
class AppearanceMenu : public QObject
{
    Q_OBJECT

public:
    /// Applies the stored appearance.
    explicit AppearanceMenu(QWidget *window);

    void addTo(QMenu &menu);
    void retranslate();

    void setPresenting(bool presenting);
    void apply();

private:
    QWidget *m_window;
    Appearance m_appearance = Appearance::load();
    bool m_isPresenting = false;

    QAction *m_larger = nullptr;
    QAction *m_smaller = nullptr;
    QAction *m_usual = nullptr;
    std::array<QAction *, 3> m_schemes{};
    QAction *m_motion = nullptr;
};

} // namespace gui
