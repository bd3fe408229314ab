#pragma once

#include "gobang/play/auto_saver.h"
#include "gobang/play/coach.h"
#include "gobang/play/computer_player.h"
#include "gobang/play/level_adviser.h"
#include "gobang/play/local_table.h"
#include "gui/gobang/match_view.h"

namespace Ui {
class LocalView;
}

namespace gui {

/// A game at this computer: against the computer, or between two people.
class LocalView : public MatchView
{
    Q_OBJECT

public:
    enum class Opponent : std::uint8_t { Computer, Person };

    LocalView(Opponent opponent, const records::Archive &archive, QWidget *parent = nullptr);
    ~LocalView() override;

    void setPreferences(const Preferences &preferences) override;
    void setCoachAllowed(bool allowed) override;
    records::Autosave &autosave() override { return m_saver.autosave(); }
    void playOn(const gobang::Game &game);

signals:
    void archiveAsked();

protected:
    play::Table &table() const override { return *m_table; }
    bool controls(gobang::Seat seat) const override;
    std::optional<Prompt> prompt() override;
    std::vector<Banner::Choice> choicesAfterGame() override;
    QString caption() const override;
    void refresh() override;
    void retranslate() override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void connectControls();
    void connectHint();
    bool mayHint() const;
    Prompt withLevelAdvice(Prompt over, int level);
    void seatComputer();
    bool usesOtherEngine() const;
    void applyEngine();
    void applyNames();
    std::optional<gobang::Seat> undoingSeat() const;
    void newGame();
    void startWith(const gobang::Terms &terms);
    void takeColour(gobang::Colour colour);
    void directClocks();

    std::unique_ptr<Ui::LocalView> m_ui;
    QString m_kind; ///< Names its settings and its autosave.
    gobang::Terms m_terms;
    std::unique_ptr<play::LocalTable> m_table = std::make_unique<play::LocalTable>();
    play::AutoSaver m_saver;
    std::optional<play::ComputerPlayer> m_computer;
    LazyText m_engineFailure;
    play::LevelAdviser m_adviser;
    play::Coach m_coach;
    std::optional<gobang::Revision> m_hintAskedOn;
    std::optional<engine::Hint> m_hint;
};

} // namespace gui
