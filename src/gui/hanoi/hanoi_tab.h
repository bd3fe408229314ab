#pragma once

#include "gui/common/tab.h"

namespace gui {

class HanoiTab : public Tab
{
    Q_OBJECT

public:
    explicit HanoiTab(QWidget *parent = nullptr);
};

} // namespace gui
