#pragma once

#include "gobang/play/lobby_model.h"
#include "gui/common/messages.h"
#include "gui/common/view.h"

#include <QStandardItemModel>

namespace Ui {
class Lobby;
}

namespace gui {

/// The way to a table: the list of those nearby, an address to type, or hosting one. A user who has
/// no name yet is asked for one first.
class Lobby : public View
{
    Q_OBJECT

public:
    explicit Lobby(play::LobbyModel &model, QWidget *parent = nullptr);
    ~Lobby() override;

    /// The offer to resume an interrupted game, if there is such a game.
    std::optional<Message> resumptionOffer(const std::function<void()> &accept) const;
    /// Goes through the list of tables.
    bool step(Direction direction) override;

protected:
    void retranslate() override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void connectControls();
    void connectModel();
    void reportHostingFailure(const lan::Server::ListenError &error);
    void reportJoiningFailure(lan::DisconnectReason reason);
    void answerWelcome(const QString &name);
    void refresh();
    void showName();
    void showTables();
    std::optional<Prompt> prompt() const;

    std::unique_ptr<Ui::Lobby> m_ui;
    play::LobbyModel &m_model;
    /// It holds what a screen reader says of each card.
    QStandardItemModel m_cards;
    bool m_isWelcomed;
};

} // namespace gui
