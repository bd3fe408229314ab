#pragma once

#include "gui/common/tab.h"

namespace gui {

class KaprekarTab : public Tab
{
    Q_OBJECT

public:
    explicit KaprekarTab(QWidget *parent = nullptr);
};

} // namespace gui
