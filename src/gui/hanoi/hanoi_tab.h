#pragma once

#include "gui/common/tab.h"

namespace gui {

class HanoiTab : public Tab
{
    Q_OBJECT

public:
    /// The Code view keeps its draft under `draftFolder`.
    explicit HanoiTab(const QString &draftFolder, QWidget *parent = nullptr);
};

} // namespace gui
