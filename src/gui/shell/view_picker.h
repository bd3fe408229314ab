#pragma once

#include "gui/common/view_setup.h"

#include <QObject>

#include <optional>

namespace gui {

class Banner;
class LessonsTab;
class TabArea;

/// Lets the teacher arrange any view on its own tab, and take it into the lesson being edited.
class ViewPicker : public QObject
{
    Q_OBJECT

public:
    ViewPicker(TabArea &tabs, LessonsTab &lessons);

    /// Takes the view on show as a new page.
    void takeAsNewPage() { take(true); }

private:
    void begin(const std::optional<ViewSetup> &setup, bool isForNewPage);
    void take(bool isForNewPage);

    TabArea &m_tabs;
    LessonsTab &m_lessons;
    Banner *m_strip;
};

} // namespace gui
