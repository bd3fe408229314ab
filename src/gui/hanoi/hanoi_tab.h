#pragma once

#include "gui/common/tab.h"

namespace gui {

class HanoiTab : public Tab
{
    Q_OBJECT

public:
    explicit HanoiTab(QWidget *parent = nullptr);

    std::vector<Lesson> lessons() override;

protected:
    void retranslate() final;

private:
    Lesson lessonForChildren();
    Lesson lessonForProgrammers();
    Lesson::Part discovery(LazyText prompt, quint64 first, quint64 last);
};

} // namespace gui
