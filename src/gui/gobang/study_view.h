#pragma once

#include "gui/gobang/gobang_view.h"
#include "gui/gobang/line_model.h"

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

    void load(records::Record record);
    void review();
    bool step(Direction direction) override;

signals:
    void playOnAsked(const gobang::Game &game, bool againstComputer);

protected:
    Stage &stage() const override;
    BoardView &board() const override;
    records::Record record() const override { return m_study.record(); }
    void refresh() override;
    void retranslate() override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void connectNavigation();
    void connectEditing();
    void connectSetUp();
    void connectCoach();
    void refreshCoach(const gobang::Game &line);
    void directAnalysis();
    void setSettingUp(bool settingUp);
    void choose(gobang::Move move);
    void cutBranch();
    void showNotes(const gobang::Game &line);
    void showBoard();
    QString caption() const;

    std::unique_ptr<Ui::StudyView> m_ui;
    play::Study m_study;
    LineModel m_line;
    bool m_isSettingUp = false;
    QString m_shownComment;
};

} // namespace gui
