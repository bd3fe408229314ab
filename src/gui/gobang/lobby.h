#pragma once

#include "gobang/play/network_play.h"
#include "gui/common/view.h"

namespace Ui {
class Lobby;
}

namespace gui {

class Banner;
class Stage;

/// The way to a table: the list of those nearby, an address to type, or hosting one. It listens to
/// the network only while it is on screen.
class Lobby : public View
{
    Q_OBJECT

public:
    explicit Lobby(play::NetworkPlay &play, QWidget *parent = nullptr);
    ~Lobby() override;

    void setPlayerName(const QString &name);
    void host() { openTable(false); }
    void join(const QString &address);
    void resume();
    /// Puts the offer to resume an interrupted game in a banner, if there is such a game.
    void offerResumption(Banner &banner, const std::function<void()> &accept) const;
    Stage &stage() const;
    /// Goes through the list of tables.
    bool step(Direction direction) override;

signals:
    void playerNameEdited(const QString &name);

protected:
    void retranslate() override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    struct Door
    {
        lan::Endpoint endpoint;
        lan::Role role = lan::Role::Player;
        QString table{}; ///< Its id, if it came from the list.
    };

    Banner &banner() const;
    QString playerName() const;
    void openTable(bool anyPort);
    void knock(const Door &door);
    void useCode();
    void joinListed(int row);
    void showTables();
    void showLink();

    std::unique_ptr<Ui::Lobby> m_ui;
    play::NetworkPlay &m_play;
    std::optional<lan::TableFinder> m_finder;
    std::optional<Door> m_knockedAt;
};

} // namespace gui
