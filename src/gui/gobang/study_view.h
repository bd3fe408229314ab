#pragma once

#include "gobang/play/study_coach.h"
#include "gui/gobang/gobang_view.h"
#include "gui/gobang/line_model.h"

class QPushButton;

namespace Ui {
class StudyView;
}

namespace gui {

/// Goes through a record, adds variations and comments to it, and sets up positions.
class StudyView : public GobangView
{
    Q_OBJECT

public:
    explicit StudyView(const records::Archive &archive, QWidget *parent = nullptr);
    ~StudyView() override;

    void open(const gobang::StudySetup &setup);
    void load(records::Record record, play::Study::Source source, const QString &path = {});
    void setRule(gobang::Rule rule);
    bool offersAnnotatedCopy() const { return m_study.hasAnnotatedCopy(); }
    /// Says whose moves a review is about, until another record is loaded.
    void setLearner(std::optional<gobang::Colour> learner) { m_coach.review().setLearner(learner); }
    void setCoachAllowed(bool allowed) override { m_coach.setAllowed(allowed); }
    records::Autosave &autosave() override { return m_study.autosave(); }
    /// Saves at once what would otherwise be saved after a pause.
    void flush() { m_study.flush(); }
    bool step(Direction direction) override;

signals:
    void fileAsked();
    void archiveAsked();
    void playOnAsked(const gobang::Game &game, bool againstComputer);
    void practiceAsked(const teaching::Task &task);

protected:
    BoardView &board() const override;
    records::Record record() const override { return m_study.record(); }
    records::Record shownLine() const override;
    QString proposedFile() const override;
    QStringList earlierFingerprints() override;
    void noteSaved(const records::FileLink &link) override { m_study.noteSaved(link); }
    void refresh() override;
    void retranslate() override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void connectNavigation();
    void connectEditing();
    void connectHistory();
    void connectSetUp();
    void connectCoach();
    /// The buttons are in the order of StudySetup::Panel.
    std::array<QPushButton *, 3> panelButtons() const;
    void showPanel();
    void showNotes();
    std::optional<Prompt> prompt();
    void choose(gobang::Move move);
    void cutBranch();
    void showStatus(const gobang::Game &line);
    void showBoard();

    std::unique_ptr<Ui::StudyView> m_ui;
    play::Study m_study;
    play::StudyCoach m_coach;
    LineModel m_line;
    QString m_shownComment;
};

} // namespace gui
