#pragma once

#include "gui/common/tab.h"

namespace gui {

class KaprekarTab : public Tab
{
    Q_OBJECT

public:
    /// The Code view keeps its draft under `draftFolder`.
    explicit KaprekarTab(const QString &draftFolder, QWidget *parent = nullptr);
};

} // namespace gui
