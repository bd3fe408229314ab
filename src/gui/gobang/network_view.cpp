#include "gui/gobang/network_view.h"

#include "gui/common/icons.h"
#include "gui/common/painting.h"
#include "gui/common/sounds.h"
#include "gui/gobang/gobang_words.h"
#include "gui/gobang/lobby.h"
#include "gui/gobang/network_words.h"
#include "gui/gobang/terms_dialog.h"
#include "ui_network_view.h"
#include "web/page.h"

#include <QMenu>

using namespace gobang;

namespace gui {

NetworkView::NetworkView(const records::Archive &archive, const lan::Network &network,
                         QWidget *parent)
    : MatchView(parent),
      m_ui(std::make_unique<Ui::NetworkView>()),
      m_game(archive, network),
      m_lobbyModel(m_game.connection()),
      m_lobby(new Lobby(m_lobbyModel))
{
    m_ui->setupUi(this);
    m_ui->stage->adopt({m_ui->scenes, m_ui->left, m_ui->right, m_ui->controls});
    adopt(m_game, {m_ui->stage,
                   m_ui->board,
                   {m_ui->firstCard, m_ui->secondCard},
                   m_ui->back,
                   m_ui->forward,
                   m_ui->pass,
                   m_ui->resign});
    m_ui->pages->addWidget(m_lobby);
    m_ui->offer->hide();
    m_ui->message->setMaxLength(lan::maxChatLength);
    m_ui->visitors->setMenu(new QMenu(m_ui->visitors));
    connectControls();
    connectGame();
}

NetworkView::~NetworkView()
{
    // The lobby refers to its model, which goes before QWidget deletes the children.
    delete m_lobby;
}

void NetworkView::setPreferences(const play::Preferences &preferences)
{
    m_lobbyModel.setPlayerName(preferences.playerName);
    MatchView::setPreferences(preferences);
}

bool NetworkView::step(Direction direction)
{
    return m_game.table() ? MatchView::step(direction) : m_lobby->step(direction);
}

QWidget *NetworkView::keyTarget() const
{
    return m_game.table() && connection().seat() ? MatchView::keyTarget() : nullptr;
}

std::optional<Prompt> NetworkView::prompt()
{
    if (auto aboutLink = linkPrompt())
        return aboutLink;
    if (m_game.isSeatOnOffer()) {
        return Prompt{"seat",
                      {Tone::Question,
                       [] { return tr("The seat is free. Would you like to play?"); },
                       {{[] { return tr("Take the seat"); }, [this] { m_game.takeSeat(); }},
                        {[] { return tr("Go on watching"); }, [this] { m_game.declineSeat(); }}}}};
    }
    const auto offer = m_game.offerToAnswer();
    if (!offer)
        return state().offer ? std::nullopt : MatchView::prompt();
    return Prompt{QString("offer %1").arg(offer->id),
                  {Tone::Question,
                   [offer, name = table().nameOf(offer->by)] {
                       return NetworkWords::offer(*offer, NetworkWords::nameOrStandIn(name));
                   },
                   {{[] { return tr("Agree"); }, [this, id = offer->id] { m_game.agree(id); }},
                    {[] { return tr("Refuse"); }, [this, id = offer->id] { m_game.refuse(id); }}}}};
}

std::optional<Prompt> NetworkView::linkPrompt()
{
    const Message::Choice backToTables{[] { return tr("Back to the tables"); },
                                       [this] { m_game.connection().leave(); }};
    const Message::Choice saveGame{[] { return tr("Save the game…"); }, [this] { saveAs(); }};
    if (connection().link() == lan::Link::Ended && state().game.outcome()
        && state().game.outcome()->ending == Ending::Departure) {
        Message won = result();
        won.choices.insert(won.choices.begin(), backToTables);
        return Prompt{"ended by leaving", won};
    }
    if (connection().link() == lan::Link::Ended) {
        return Prompt{"ended",
                      {Tone::Problem,
                       [reason = connection().disconnectReason()] {
                           return NetworkWords::disconnectReason(reason);
                       },
                       {backToTables, saveGame}}};
    }
    if (connection().link() == lan::Link::Reconnecting) {
        return Prompt{
            "reconnecting",
            {Tone::Problem,
             [] { return tr("The link to the host is lost. Trying again; the game is safe."); },
             {saveGame}}};
    }
    if (connection().tableState()->guest != lan::Presence::Away)
        return std::nullopt;
    Message away{
        Tone::Problem,
        [name = NetworkWords::nameOrStandIn(table().nameOf(lan::guestSeat))] {
            return tr("The link to %1 is lost. The seat is held, and the clocks are stopped.")
                .arg(name);
        },
        {saveGame}};
    if (connection().asHost())
        away.choices.push_back({[] { return tr("Free the seat"); }, [this] { m_game.freeSeat(); }});
    return Prompt{"away", away};
}

std::vector<Message::Choice> NetworkView::choicesAfterGame()
{
    if (!m_game.hasOpponent())
        return {};
    return {{[] { return tr("Rematch"); }, [this] { m_game.offerRematch(); }}};
}

MatchView::Status NetworkView::status() const
{
    const lan::Presence guest = connection().tableState()->guest;
    if (connection().link() == lan::Link::Ended)
        return {tr("Not connected")};
    if (connection().link() == lan::Link::Reconnecting || guest == lan::Presence::Away)
        return {tr("Waiting for the link to come back…")};
    if (const auto &offer = state().offer)
        return {
            m_game.offerToAnswer()
                ? tr("An offer for you")
                : tr("Waiting for %1 to answer an offer…").arg(playerAt(opposite(offer->by)).name)};
    if (state().phase() != Phase::Waiting)
        return MatchView::status();
    if (guest == lan::Presence::Connected)
        return {tr("Both players are here"), tr("Either can offer a game.")};
    if (!connection().asHost())
        return {tr("Waiting for a second player…")};
    return {tr("Your table is open"), GobangWords::summary(play::LobbyModel::hostingTerms())};
}

PlayerCard::Player NetworkView::playerAt(Seat seat) const
{
    PlayerCard::Player player = MatchView::playerAt(seat);
    player.name = NetworkWords::nameOrStandIn(player.name);
    if (connection().seat() == seat)
        player.standing = tr("You · %1").arg(player.standing);
    else if (seat == lan::guestSeat && connection().tableState()->guest == lan::Presence::Absent)
        player.standing = tr("Has left the table");
    return player;
}

void NetworkView::refresh()
{
    const bool isAtTable = m_game.table() != nullptr;
    const bool hadBoard = m_ui->board->isVisible();
    m_ui->pages->setCurrentWidget(isAtTable ? m_ui->tablePage : m_lobby);
    setFirstFocus(isAtTable ? static_cast<QWidget *>(m_ui->board) : m_lobby);
    if (!isAtTable)
        return m_ui->stage->messages().setPrompt(std::nullopt);
    showMatch();
    showControls();
    if (isVisible() && !hadBoard && m_ui->board->isVisible())
        m_ui->board->setFocus();
}

void NetworkView::retranslate()
{
    m_ui->retranslateUi(this);
    refresh();
}

void NetworkView::connectControls()
{
    using play::NetworkGame;
    connect(m_ui->offer, &QPushButton::clicked, this, [this] {
        TermsDialog::ask(this, play::loadTerms("network"),
                         [this](const Terms &terms) { m_game.offerGame(terms); });
    });
    connect(m_ui->undo, &QPushButton::clicked, &m_game, &NetworkGame::offerUndo);
    connect(m_ui->draw, &QPushButton::clicked, &m_game, &NetworkGame::offerDraw);
    connect(m_ui->leave, &QPushButton::clicked, this, &NetworkView::askToLeave);
    connect(m_ui->visitors->menu(), &QMenu::aboutToShow, this, &NetworkView::listVisitors);
    connect(m_ui->message, &QLineEdit::returnPressed, this, [this] {
        m_game.connection().say(m_ui->message->text());
        m_ui->message->clear();
    });
    connect(m_ui->allowChat, &QCheckBox::clicked, &m_game, &NetworkGame::allowChat);
    connect(m_ui->browsers, &QCheckBox::clicked, this, &NetworkView::serveBrowsers);
    connect(m_ui->invite, &QPushButton::clicked, m_ui->browsers, &QCheckBox::click);
    connect(m_ui->stage, &Stage::rescaled, this, &NetworkView::showAddresses);
}

void NetworkView::connectGame()
{
    connect(&m_game, &play::NetworkGame::arrived, m_ui->chat, &QPlainTextEdit::clear);
    connect(&m_game, &play::NetworkGame::awaitedChanged, this, [](bool isAwaited) {
        if (isAwaited)
            Sounds::play(Sound::Turn);
    });
    connect(&m_game, &play::NetworkGame::seatMissed, this, [this](lan::DisconnectReason reason) {
        messages().notify(Tone::Info, [reason] {
            return reason == lan::DisconnectReason::Full ? tr("Someone else took the seat first.")
                                                         : NetworkWords::disconnectReason(reason);
        });
    });
    connect(&m_game, &play::NetworkGame::offerDeclined, this, [this] {
        messages().notify(Tone::Info, [] { return tr("Your offer was refused."); });
    });
    connect(&connection(), &play::NetworkPlay::chatted, this, [this](const lan::Chat &chat) {
        m_ui->chat->appendPlainText(
            tr("%1: %2").arg(NetworkWords::nameOrStandIn(chat.name), chat.text));
    });
    connect(&connection(), &play::NetworkPlay::chatRefused, this,
            [this] { m_ui->chat->appendPlainText(tr("(Not sent: chat is off or too busy.)")); });
}

void NetworkView::showControls()
{
    const lan::TableState &shared = *connection().tableState();
    const bool isPlaying = state().phase() == Phase::Playing;
    const bool isPlayer = connection().seat().has_value();
    const bool mayOffer = m_game.mayOffer();
    m_ui->offer->setVisible(isPlayer && !isPlaying);
    m_ui->offer->setEnabled(mayOffer);
    for (QPushButton *button : {m_ui->undo, m_ui->draw, m_ui->resign})
        button->setVisible(isPlayer && isPlaying);
    m_ui->undo->setEnabled(mayOffer && state().takenBack(connection().seat()));
    m_ui->draw->setEnabled(mayOffer);

    m_ui->secondCard->setVisible(shared.guest != lan::Presence::Absent
                                 || state().phase() != Phase::Waiting);
    m_ui->audience->setText(tr("%n watching", nullptr, shared.spectators));
    m_ui->audience->setVisible(shared.spectators > 0);
    m_ui->message->setEnabled(shared.chatAllowed && connection().link() == lan::Link::Connected);
    m_ui->allowChat->setChecked(shared.chatAllowed);
    m_ui->allowChat->setVisible(connection().asHost());
    m_ui->visitors->setVisible(connection().asHost());
    m_ui->visitors->setEnabled(shared.guest != lan::Presence::Absent || shared.spectators > 0);

    const bool advertises = connection().asHost() && shared.guest == lan::Presence::Absent
                            && state().phase() == Phase::Waiting;
    m_ui->scenes->setCurrentIndex(advertises ? 1 : 0);
    m_ui->leave->setText(connection().asHost() ? tr("Close the table") : tr("Leave"));
    showAddresses();
}

void NetworkView::showAddresses()
{
    play::HostTable *host = connection().asHost();
    const bool advertises = m_ui->scenes->currentIndex() == 1;
    const QStringList pages = host ? host->webAddresses() : QStringList();
    const bool hasPage = !pages.isEmpty();
    m_ui->browsers->setChecked(hasPage);
    m_ui->browsers->setVisible(host && !advertises);
    m_ui->smallCode->setVisible(hasPage && !advertises);
    m_ui->ownAddress->setVisible(
        host
        && (hasPage
            || (!advertises && connection().tableState()->guest != lan::Presence::Connected)));
    if (!host)
        return;

    QStringList lines;
    for (const QHostAddress &address : host->server().addresses().mid(0, 5))
        lines << lan::Endpoint{address.toString(), host->server().port()}.toText();
    m_ui->ownAddress->setText(tr("This table: %1").arg(lines.first()));
    const int size = m_ui->stage->textSize();
    const QString &code = host->server().session().table().code;
    if (hasPage) {
        m_ui->ownAddress->setText(
            tr("From a browser: %1\nFrom Trivium: %2").arg(pages.first(), lines.first()));
        lines = pages.mid(0, 3);
        for (QrCode *picture : {m_ui->advertCode, m_ui->smallCode})
            picture->setText(web::pageLink(pages.first(), code));
    }
    m_ui->advertCode->setVisible(hasPage);
    m_ui->advertCode->setFixedHeight(m_ui->scenes->height() * 2 / 5);
    m_ui->smallCode->setFixedHeight(theme().scaled(120));
    m_ui->advertPicture->setVisible(!hasPage);
    m_ui->advertPicture->setPixmap(
        drawing("art/no-tables").pixmap(m_ui->scenes->size() / 3, devicePixelRatio()));
    m_ui->addressNote->setText(
        hasPage
            ? tr("Your friend scans this, or types this address into a browser:")
            : tr(
                "If your friend does not see your table in the list, they can type this address:"));
    m_ui->invite->setText(hasPage ? tr("Hide the QR code") : tr("Show a QR code for a phone"));
    m_ui->address->setFont(fittedFont(textFont((hasPage ? 2.5 : 4) * size, QFont::Bold),
                                      lines.first(), QSizeF(m_ui->scenes->size()) * 0.85));
    m_ui->address->setText(lines.takeFirst());
    if (!lines.isEmpty())
        lines.prepend(tr("If that does not work:"));
    if (!code.isEmpty())
        lines.prepend(tr("Table code: %1").arg(code) + '\n');
    m_ui->addressNote->setFont(textFont(1.2 * size));
    m_ui->otherAddresses->setFont(textFont(1.2 * size));
    m_ui->otherAddresses->setText(lines.join('\n'));
}

void NetworkView::serveBrowsers(bool serves)
{
    if (const auto error = m_game.connection().setServesBrowsers(serves))
        messages().notify(Tone::Problem, [error] { return error->message(); });
    showAddresses();
}

void NetworkView::askToLeave()
{
    if (!m_game.wouldForfeitByLeaving())
        return m_game.connection().leave();
    messages().notify(Tone::Info, [] { return tr("If you leave now, you lose this game."); },
                      {{[] { return tr("Leave"); }, [this] { m_game.connection().leave(); }},
                       {[] { return tr("Stay"); }, [] {}}});
}

void NetworkView::listVisitors()
{
    QMenu &menu = *m_ui->visitors->menu();
    menu.clear();
    // The entries go dead with the server, if the table closes while the menu is open.
    lan::Server &server = connection().asHost()->server();
    if (connection().tableState()->guest == lan::Presence::Away)
        menu.addAction(tr("Free the seat"), &server, [this] { m_game.freeSeat(); });
    for (const lan::HostSession::Visitor &visitor : server.session().visitors()) {
        const QString name = NetworkWords::nameOrStandIn(visitor.name).replace('&', "&&");
        menu.addAction(
            (visitor.role == lan::Role::Player ? tr("%1 (playing)") : tr("%1 (watching)"))
                .arg(name),
            &server, [this, id = visitor.id] { m_game.removeVisitor(id); });
    }
}

} // namespace gui
