#pragma once

#include "gobang/play/lobby_model.h"
#include "gobang/play/network_game.h"
#include "gui/gobang/match_view.h"

namespace Ui {
class NetworkView;
}

namespace gui {

class Lobby;

/// A table on the network, for its host, its guest or a spectator; and the lobby until there is
/// one.
class NetworkView : public MatchView
{
    Q_OBJECT

public:
    NetworkView(const records::Archive &archive, const lan::Network &network,
                QWidget *parent = nullptr);
    ~NetworkView() override;

    void open(const gobang::NetworkSetup &setup) { m_lobbyModel.open(setup); }
    const play::NetworkGame &game() const { return m_game; }
    const play::LobbyModel &lobbyModel() const { return m_lobbyModel; }
    Lobby &lobby() const { return *m_lobby; }

    void setPreferences(const play::Preferences &preferences) override;
    bool hasDocument() const override { return m_game.table() != nullptr; }
    bool step(Direction direction) override;
    QWidget *keyTarget() const override;

protected:
    std::optional<Prompt> prompt() override;
    std::vector<Message::Choice> choicesAfterGame() override;
    Status status() const override;
    PlayerCard::Player playerAt(gobang::Seat seat) const override;
    void refresh() override;
    void retranslate() override;

private:
    const play::NetworkPlay &connection() const { return m_game.connection(); }
    void connectControls();
    void connectGame();
    std::optional<Prompt> linkPrompt();
    void showControls();
    void showAddresses();
    void serveBrowsers(bool serves);
    void askToLeave();
    void listVisitors();

    std::unique_ptr<Ui::NetworkView> m_ui;
    play::NetworkGame m_game;
    play::LobbyModel m_lobbyModel;
    Lobby *m_lobby;
};

} // namespace gui
