#pragma once

#include "gui/classroom/class_session.h"
#include "gui/common/tab.h"

namespace gui {

/// What Class opens: the open class, and the earlier ones.
class ClassTab : public Tab
{
    Q_OBJECT

public:
    explicit ClassTab(ClassSession &session, QWidget *parent = nullptr);
};

} // namespace gui
