#pragma once

#include "gui/common/messages.h"

namespace gui {

/// The user's agreement to run code from elsewhere, which has no sandbox. It is not stored, since a
/// classroom's computer has many users.
class Consent : public QObject
{
    Q_OBJECT

public:
    /// Calls `run` at once if the user has agreed before, and otherwise when they do.
    void ask(std::function<void()> run);
    void withdrawQuestion();
    /// Returns the question for as long as it is open.
    std::optional<Prompt> prompt();

signals:
    void changed();

private:
    void give();

    std::function<void()> m_waiting;
    bool m_isGiven = false;
};

} // namespace gui
