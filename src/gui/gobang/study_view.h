#pragma once

#include "gobang/play/explorer.h"
#include "gobang/play/study_coach.h"
#include "gui/gobang/diagram.h"
#include "gui/gobang/gobang_view.h"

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
    /// Keeps the games beside the study, and asks which one to show.
    void openCollection(std::shared_ptr<const records::Collection> games, const QString &path);
    void setRule(gobang::Rule rule);
    bool offersAnnotatedCopy() const { return m_study.hasAnnotatedCopy(); }
    /// Says whose moves a review is about, until another record is loaded.
    void setLearner(std::optional<gobang::Colour> learner) { m_coach.review().setLearner(learner); }
    void setCoachAllowed(bool allowed) override { m_coach.setAllowed(allowed); }
    records::Autosave &autosave() override { return m_study.autosave(); }
    /// Saves at once what would otherwise be saved after a pause.
    void flush() { m_study.flush(); }
    bool step(Direction direction) override;
    void saveAs() override;

signals:
    void fileAsked();
    void archiveAsked();
    void gameChosen(const records::Record &game, const QString &path);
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

private:
    void connectNavigation();
    void connectEditing();
    void connectHistory();
    void connectSharing();
    void connectExplorer();
    void connectCoach();
    /// The buttons are in the order of StudySetup::Panel.
    std::array<QPushButton *, 3> panelButtons() const;
    void showPanel();
    void showStatus();
    void showNotes();
    std::optional<Prompt> prompt();
    void choose(gobang::Move move);
    void cutBranch();
    void offerBranch();
    void copyBranch();
    void addLine(const std::vector<gobang::Point> &line);
    void askForDetails();
    void makeDiagram();
    void showBoard();

    std::unique_ptr<Ui::StudyView> m_ui;
    play::Study m_study;
    play::StudyCoach m_coach;
    play::Explorer m_explorer;
    DiagramOptions m_diagram = DiagramOptions::load();
    std::optional<gobang::Game> m_diagramGame;
};

} // namespace gui
