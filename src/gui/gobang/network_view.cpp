#include "gui/gobang/network_view.h"

#include "gui/common/icons.h"
#include "gui/common/painting.h"
#include "gui/gobang/lobby.h"
#include "gui/gobang/network_words.h"
#include "gui/gobang/terms_dialog.h"
#include "ui_network_view.h"

#include <QMenu>

using namespace gobang;

namespace gui {

NetworkView::NetworkView(const records::Archive &archive, const lan::Network &network,
                         QWidget *parent)
    : MatchView(parent),
      m_ui(std::make_unique<Ui::NetworkView>()),
      m_play(archive, network),
      m_lobby(new Lobby(m_play))
{
    m_ui->setupUi(this);
    adopt({m_ui->stage,
           m_ui->board,
           {m_ui->firstCard, m_ui->secondCard},
           {m_ui->firstOnStage, m_ui->secondOnStage},
           m_ui->back,
           m_ui->forward,
           m_ui->pass,
           m_ui->resign});
    m_ui->pages->addWidget(m_lobby);
    m_ui->offer->hide();
    m_ui->undo->setIcon(icon(Glyph::Undo));
    m_ui->message->setMaxLength(lan::maxChatLength);
    m_ui->visitors->setMenu(new QMenu(m_ui->visitors));

    connect(m_ui->offer, &QPushButton::clicked, this, &NetworkView::offerGame);
    connect(m_ui->undo, &QPushButton::clicked, this,
            [this] { submit(action::Undo{state().revision}); });
    connect(m_ui->draw, &QPushButton::clicked, this,
            [this] { submit(action::Draw{state().revision}); });
    connect(m_ui->leave, &QPushButton::clicked, this, &NetworkView::askToLeave);
    connect(m_ui->visitors->menu(), &QMenu::aboutToShow, this, &NetworkView::listVisitors);
    connect(m_ui->message, &QLineEdit::returnPressed, this, [this] {
        m_play.say(m_ui->message->text());
        m_ui->message->clear();
    });
    connect(m_ui->allowChat, &QCheckBox::clicked, this, [this](bool allowed) {
        m_play.asHost()->server().drive([allowed](lan::HostSession &session, Instant time) {
            session.allowChat(allowed, time);
        });
    });
    connect(m_ui->stage, &Stage::rescaled, this, &NetworkView::showAddresses);

    connect(&m_play, &play::NetworkPlay::changed, this, &NetworkView::refresh);
    connect(&m_play, &play::NetworkPlay::changed, this,
            [this] { emit playingChanged(m_play.isInGame()); });
    connect(&m_play, &play::NetworkPlay::refused, this, &NetworkView::showRefusal);
    connect(&m_play, &play::NetworkPlay::endingMissed, this, &NetworkView::endingMissed);
    connect(&m_play, &play::NetworkPlay::chatted, this, [this](const lan::Chat &chat) {
        m_ui->chat->appendPlainText(
            tr("%1: %2").arg(NetworkWords::nameOrStandIn(chat.name), chat.text));
    });
    connect(&m_play, &play::NetworkPlay::chatRefused, this,
            [this] { m_ui->chat->appendPlainText(tr("(Not sent: chat is off or too busy.)")); });
}

NetworkView::~NetworkView()
{
    // The lobby refers to m_play, which goes before QWidget deletes the children.
    delete m_lobby;
}

void NetworkView::setPreferences(const Preferences &preferences)
{
    m_lobby->setPlayerName(preferences.playerName);
    MatchView::setPreferences(preferences);
}

bool NetworkView::step(Direction direction)
{
    return m_play.table() ? MatchView::step(direction) : m_lobby->step(direction);
}

QWidget *NetworkView::keyTarget() const
{
    return m_play.table() && m_play.seat() ? MatchView::keyTarget() : nullptr;
}

bool NetworkView::controls(Seat seat) const
{
    return m_play.seat() == seat && m_play.link() == lan::Link::Connected;
}

std::optional<MatchView::Prompt> NetworkView::prompt()
{
    if (!m_play.table())
        return std::nullopt;
    if (auto aboutLink = linkPrompt())
        return aboutLink;
    const auto &offer = state().offer;
    if (!offer || !controls(opposite(offer->by))) {
        auto usual = offer ? std::nullopt : MatchView::prompt();
        if (usual)
            usual->key += hasOpponent() ? "" : " alone";
        return usual;
    }
    return Prompt{
        QString("offer %1").arg(offer->id),
        Banner::Tone::Question,
        [offer, name = table().nameOf(offer->by)] {
            return NetworkWords::offer(*offer, NetworkWords::nameOrStandIn(name));
        },
        {{[] { return tr("Agree"); }, [this, id = offer->id] { submit(action::Agree{id}); }},
         {[] { return tr("Refuse"); }, [this, id = offer->id] { submit(action::Refuse{id}); }}}};
}

std::optional<MatchView::Prompt> NetworkView::linkPrompt()
{
    const Banner::Choice saveGame{[] { return tr("Save the game…"); }, [this] { saveAs(); }};
    if (m_play.link() == lan::Link::Ended) {
        return Prompt{
            "ended",
            Banner::Tone::Problem,
            [reason = m_play.disconnectReason()] { return NetworkWords::disconnectReason(reason); },
            {{[] { return tr("Back to the tables"); }, [this] { m_play.leave(); }}, saveGame}};
    }
    if (m_play.link() == lan::Link::Reconnecting) {
        return Prompt{
            "reconnecting",
            Banner::Tone::Problem,
            [] { return tr("The link to the host is lost. Trying again; the game is safe."); },
            {saveGame}};
    }
    if (m_play.tableState()->guest != lan::Presence::Away)
        return std::nullopt;
    Prompt away{
        "away",
        Banner::Tone::Problem,
        [name = NetworkWords::nameOrStandIn(table().nameOf(lan::guestSeat))] {
            return tr("The link to %1 is lost. The seat is held, and the clocks are stopped.")
                .arg(name);
        },
        {saveGame}};
    if (m_play.asHost())
        away.choices.push_back(
            {[] { return tr("Free the seat"); },
             [this] { m_play.asHost()->server().drive(&lan::HostSession::freeSeat); }});
    return away;
}

std::vector<Banner::Choice> NetworkView::choicesAfterGame()
{
    if (!hasOpponent())
        return {};
    return {{[] { return tr("Rematch"); }, [this] { offerRematch(); }}};
}

QString NetworkView::caption() const
{
    const lan::Presence guest = m_play.tableState()->guest;
    if (m_play.link() == lan::Link::Ended)
        return NetworkWords::disconnectReason(m_play.disconnectReason());
    if (m_play.link() == lan::Link::Reconnecting || guest == lan::Presence::Away)
        return tr("Waiting for the link to come back…");
    if (const auto &offer = state().offer)
        return tr("Waiting for %1 to answer an offer…")
            .arg(NetworkWords::nameOrStandIn(table().nameOf(opposite(offer->by))));
    if (state().phase() != Phase::Waiting)
        return MatchView::caption();
    if (guest == lan::Presence::Connected)
        return tr("Both players are here. Either can offer a game.");
    return m_play.asHost() ? tr("Your table is open. If your friend does not see it in the list, "
                                "they can type this address.")
                           : tr("Waiting for a second player…");
}

void NetworkView::refresh()
{
    const bool isAtTable = m_play.table() != nullptr;
    const bool hadBoard = m_ui->board->isVisible();
    const bool arrives = isAtTable && m_ui->pages->currentWidget() == m_lobby;
    m_ui->pages->setCurrentWidget(isAtTable ? m_ui->tablePage : m_lobby);
    setFocusProxy(isAtTable ? static_cast<QWidget *>(m_ui->board) : m_lobby);
    bool isAwaited = false;
    if (isAtTable) {
        if (arrives) {
            m_ui->chat->clear();
            forgetPrompt();
        }
        showMatch();
        showControls();
        if (isVisible() && !hadBoard && m_ui->board->isVisible())
            m_ui->board->setFocus();
        noteRefusedOffer();
        const auto awaited = state().offer ? opposite(state().offer->by) : state().seatToAct();
        isAwaited = awaited && controls(*awaited);
    }
    if (std::exchange(m_isAwaited, isAwaited) != isAwaited)
        emit awaitedChanged(isAwaited);
}

void NetworkView::retranslate()
{
    m_ui->retranslateUi(this);
    refresh();
}

Stage &NetworkView::stage() const
{
    return m_play.table() ? *m_ui->stage : m_lobby->stage();
}

void NetworkView::submit(const Action &action)
{
    table().submit(*m_play.seat(), action);
}

bool NetworkView::hasOpponent() const
{
    return m_play.seat() && controls(*m_play.seat())
           && m_play.tableState()->guest == lan::Presence::Connected;
}

void NetworkView::showControls()
{
    const lan::TableState &shared = *m_play.tableState();
    const bool isPlaying = state().phase() == Phase::Playing;
    const bool isPlayer = m_play.seat().has_value();
    const bool mayOffer = hasOpponent() && !state().offer;
    m_ui->offer->setVisible(isPlayer && !isPlaying);
    m_ui->offer->setEnabled(mayOffer);
    for (QPushButton *button : {m_ui->undo, m_ui->draw, m_ui->resign})
        button->setVisible(isPlayer && isPlaying);
    m_ui->undo->setEnabled(mayOffer && state().undoTargetOf(*m_play.seat()));
    m_ui->draw->setEnabled(mayOffer);

    if (const auto seat = m_play.seat()) {
        (seat == lan::hostSeat ? m_ui->firstCard : m_ui->secondCard)
            ->setSeat(state(), *seat, tr("%1 (you)").arg(table().nameOf(*seat)));
    }
    m_ui->secondCard->setVisible(shared.guest != lan::Presence::Absent
                                 || state().phase() != Phase::Waiting);
    m_ui->audience->setText(tr("%n watching", nullptr, shared.spectators));
    m_ui->audience->setVisible(shared.spectators > 0);
    m_ui->message->setEnabled(shared.chatAllowed && m_play.link() == lan::Link::Connected);
    m_ui->allowChat->setChecked(shared.chatAllowed);
    m_ui->allowChat->setVisible(m_play.asHost());
    m_ui->visitors->setVisible(m_play.asHost());
    m_ui->visitors->setEnabled(shared.guest != lan::Presence::Absent || shared.spectators > 0);

    const bool advertises = m_play.asHost() && shared.guest == lan::Presence::Absent
                            && state().phase() == Phase::Waiting;
    m_ui->scenes->setCurrentIndex(advertises ? 1 : 0);
    showAddresses();
}

void NetworkView::showAddresses()
{
    const bool isNeeded = m_play.asHost() && m_play.tableState()->guest != lan::Presence::Connected;
    m_ui->ownAddress->setVisible(isNeeded && m_ui->scenes->currentIndex() == 0);
    if (!isNeeded)
        return;
    QStringList lines;
    for (const QHostAddress &address : m_play.asHost()->server().addresses().mid(0, 5))
        lines << lan::Endpoint{address.toString(), m_play.asHost()->server().port()}.toText();
    const int size = m_ui->stage->textSize();
    m_ui->ownAddress->setText(tr("This table: %1").arg(lines.first()));
    // It has to fit between the players' cards too.
    m_ui->address->setFont(fittedFont(codeFont(3.2 * size, QFont::Bold), lines.first(),
                                      QSizeF(m_ui->stage->size()) * 0.55));
    m_ui->address->setText(lines.takeFirst());
    if (!lines.isEmpty())
        lines.prepend(tr("If that does not work:"));
    if (const QString &code = m_play.asHost()->server().session().table().code; !code.isEmpty())
        lines.prepend(tr("Table code: %1").arg(code) + '\n');
    m_ui->otherAddresses->setFont(textFont(1.2 * size));
    m_ui->otherAddresses->setText(lines.join('\n'));
}

void NetworkView::noteRefusedOffer()
{
    const auto &offer = state().offer;
    if (!offer && m_offeredOn == state().revision && hasOpponent())
        notify(Banner::Tone::Info, [] { return tr("Your offer was refused."); });
    m_offeredOn = offer && controls(offer->by) ? std::optional(state().revision) : std::nullopt;
}

void NetworkView::offerGame()
{
    TermsDialog::ask(this, loadTerms("network"), [this](const Terms &terms) {
        storeTerms("network", terms);
        submit(action::Play{terms});
    });
}

void NetworkView::offerRematch()
{
    submit(action::Play{state().termsFor(*m_play.seat()).mirrored()});
}

void NetworkView::askToLeave()
{
    if (!m_play.isInGame() || m_play.link() != lan::Link::Connected)
        return m_play.leave();
    notify(Banner::Tone::Info, [] { return tr("If you leave now, you lose this game."); },
           {{[] { return tr("Leave"); }, [this] { m_play.leave(); }},
            {[] { return tr("Stay"); }, [] {}}});
}

void NetworkView::listVisitors()
{
    QMenu &menu = *m_ui->visitors->menu();
    lan::Server &server = m_play.asHost()->server();
    menu.clear();
    if (m_play.tableState()->guest == lan::Presence::Away)
        menu.addAction(tr("Free the seat"), &server,
                       [&server] { server.drive(&lan::HostSession::freeSeat); });
    for (const lan::HostSession::Visitor &visitor : server.session().visitors()) {
        const QString name = NetworkWords::nameOrStandIn(visitor.name).replace('&', "&&");
        menu.addAction(
            (visitor.role == lan::Role::Player ? tr("%1 (playing)") : tr("%1 (watching)"))
                .arg(name),
            &server, [&server, id = visitor.id] {
                server.drive(
                    [id](lan::HostSession &session, Instant time) { session.remove(id, time); });
            });
    }
}

} // namespace gui
