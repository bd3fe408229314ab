#pragma once

#include "gui/common/banner.h"

namespace gui {

class ClassSession;

/// What the teacher must hear of a class whichever tab is open: that it cannot be saved, that a
/// pupil asks for their place, or that the screens are still covered.
class ClassNotices : public Banner
{
    Q_OBJECT

public:
    explicit ClassNotices(ClassSession &session, QWidget *parent = nullptr);

    /// A view with its own button for Eyes front needs no reminder.
    void setRemindsOfEyesFront(bool reminds);

private:
    std::optional<Prompt> prompt();

    ClassSession &m_session;
    bool m_remindsOfEyesFront = false;
};

} // namespace gui
