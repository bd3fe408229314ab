#pragma once

#include "lessons/class_task.h"

#include <QButtonGroup>
#include <QDialog>

namespace Ui {
class ActivityDialog;
}

namespace gui {

/// Chooses an activity and its settings.
class ActivityDialog : public QDialog
{
    Q_OBJECT

public:
    /// A lesson's page has the question's words already, and its editor is not on the projector.
    enum class Purpose : std::uint8_t { StartNow, LessonPage };

    /// Returns at once, and calls back if the user accepts.
    static void ask(QWidget *parent, Purpose purpose, const lessons::ClassTask &task,
                    const std::function<void(const lessons::ClassTask &)> &chosen);
    ~ActivityDialog() override;

    void accept() override;

private:
    ActivityDialog(QWidget *parent, Purpose purpose);

    void showTask(const lessons::ClassTask &task);
    void listLevels();
    void showTournament();
    std::optional<teaching::Theme> chosenTheme() const;
    lessons::QuestionTask question() const;
    lessons::ClassTask task() const;
    QString problem() const;

    std::unique_ptr<Ui::ActivityDialog> m_ui;
    QButtonGroup m_kinds;
    lessons::TournamentTask m_event;
};

} // namespace gui
