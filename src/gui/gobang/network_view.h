#pragma once

#include "gobang/play/network_play.h"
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

    Lobby &lobby() const { return *m_lobby; }
    void setPreferences(const Preferences &preferences) override;
    records::Autosave &autosave() override { return m_play.autosave(); }
    bool hasDocument() const override { return m_play.table() != nullptr; }
    bool step(Direction direction) override;
    QWidget *keyTarget() const override;

signals:
    /// Whether a move or an answer is awaited from this user.
    void awaitedChanged(bool isAwaited);
    /// After any change: whether this user has a seat in a game that is not over.
    void playingChanged(bool isPlaying);
    void endingMissed(const records::Record &game, const gobang::Outcome &outcome);

protected:
    play::Table &table() const override { return *m_play.table(); }
    Stage &stage() const override;
    bool controls(gobang::Seat seat) const override;
    std::optional<Prompt> prompt() override;
    std::vector<Banner::Choice> choicesAfterGame() override;
    QString caption() const override;
    void refresh() override;
    void retranslate() override;

private:
    void submit(const gobang::Action &action);
    bool hasOpponent() const;
    std::optional<Prompt> linkPrompt();
    void showControls();
    void showAddresses();
    void noteRefusedOffer();
    void offerGame();
    void offerRematch();
    void askToLeave();
    void listVisitors();

    std::unique_ptr<Ui::NetworkView> m_ui;
    play::NetworkPlay m_play;
    Lobby *m_lobby;
    bool m_isAwaited = false;
    /// Our open offer's revision: if the offer goes and that stays, it was refused.
    std::optional<gobang::Revision> m_offeredOn;
};

} // namespace gui
