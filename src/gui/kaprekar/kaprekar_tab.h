#pragma once

#include "gui/common/tab.h"

namespace gui {

class KaprekarTab : public Tab
{
    Q_OBJECT

public:
    explicit KaprekarTab(QWidget *parent = nullptr);

    std::vector<Lesson> lessons() override;

protected:
    void retranslate() final;
};

} // namespace gui
