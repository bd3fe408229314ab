#pragma once

#include "gobang/play/local_game.h"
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
    /// With no seat for the computer, two people play.
    LocalView(const records::Archive &archive, play::Progress &progress,
              std::optional<gobang::Seat> computerSeat, QWidget *parent = nullptr);
    ~LocalView() override;

    void open(const gobang::ComputerSetup &setup) { m_game.open(setup); }
    void open(const gobang::TwoPlayersSetup &setup) { m_game.open(setup); }

    void setPreferences(const play::Preferences &preferences) override;
    void setCoachAllowed(bool allowed) override { m_game.setCoachAllowed(allowed); }

signals:
    void archiveAsked();
    void courseAsked();

protected:
    std::optional<Prompt> prompt() override;
    std::vector<Message::Choice> choicesAfterGame() override;
    Status status() const override;
    PlayerCard::Player playerAt(gobang::Seat seat) const override;
    void decorate(BoardScene &scene) const override;
    void refresh() override;
    void retranslate() override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void connectGameControls();
    void connectPlayerControls();
    Prompt enginePrompt(const play::LocalGame::EngineFailure &failure);
    Prompt hintPrompt(const teaching::SteppedHint &hint);
    Prompt blunderPrompt(const teaching::Slip &blunder);
    Prompt withLevelAdvice(Prompt over, int level);
    Message::Choice opponentChoice(int level);
    void pickOpponent(int level);
    void newGame();

    std::unique_ptr<Ui::LocalView> m_ui;
    play::LocalGame m_game;
};

} // namespace gui
