#pragma once

#include "gobang/play/lobby_model.h"
#include "gui/common/messages.h"
#include "gui/common/view.h"

namespace Ui {
class Lobby;
}

namespace gui {

/// The way to a table: the list of those nearby, an address to type, or hosting one.
class Lobby : public View
{
    Q_OBJECT

public:
    explicit Lobby(play::LobbyModel &model, QWidget *parent = nullptr);
    ~Lobby() override;

    void setPlayerName(const QString &name);
    /// The offer to resume an interrupted game, if there is such a game.
    std::optional<Message> resumptionOffer(const std::function<void()> &accept) const;
    /// Goes through the list of tables.
    bool step(Direction direction) override;

signals:
    void playerNameEdited(const QString &name);

protected:
    void retranslate() override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void connectControls();
    void connectModel();
    void reportHostingFailure(const lan::Server::ListenError &error);
    void reportJoiningFailure(lan::DisconnectReason reason);
    void refresh();
    void showTables();
    std::optional<Prompt> prompt() const;

    std::unique_ptr<Ui::Lobby> m_ui;
    play::LobbyModel &m_model;
};

} // namespace gui
