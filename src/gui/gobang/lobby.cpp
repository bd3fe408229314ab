#include "gui/gobang/lobby.h"

#include "gobang/play/preferences.h"
#include "gui/common/controls.h"
#include "gui/common/icons.h"
#include "gui/gobang/gobang_words.h"
#include "gui/gobang/network_words.h"
#include "gui/gobang/terms_dialog.h"
#include "ui_lobby.h"

#include <QSysInfo>

namespace gui {

using play::LobbyModel;

Lobby::Lobby(LobbyModel &model, QWidget *parent)
    : View(parent), m_ui(std::make_unique<Ui::Lobby>()), m_model(model)
{
    m_ui->setupUi(this);
    m_ui->name->setMaxLength(lan::maxNameLength);
    m_ui->name->setPlaceholderText(QSysInfo::machineHostName());
    setFocusProxy(m_ui->host);
    connectControls();
    connectModel();
}

Lobby::~Lobby() = default;

void Lobby::setPlayerName(const QString &name)
{
    m_model.setPlayerName(name);
    showText(m_ui->name, name);
}

std::optional<Message> Lobby::resumptionOffer(const std::function<void()> &accept) const
{
    using Interruption = play::NetworkPlay::Interruption;
    const Interruption was = m_model.interruption();
    if (was == Interruption::None)
        return std::nullopt;
    return Message{
        Tone::Info,
        [] { return tr("Your network game was interrupted."); },
        {{[was] { return was == Interruption::AsHost ? tr("Reopen the table") : tr("Rejoin"); },
          accept},
         {[] { return tr("Put it away"); }, [this] { m_model.putAwayInterrupted(); }}}};
}

bool Lobby::step(Direction direction)
{
    const int row = m_ui->tables->currentRow() + signOf(direction);
    if (row < 0 || row >= m_ui->tables->count())
        return false;
    m_ui->tables->setCurrentRow(row);
    m_ui->tables->setFocus(Qt::TabFocusReason);
    return true;
}

void Lobby::retranslate()
{
    m_ui->retranslateUi(this);
    showTables();
}

void Lobby::showEvent(QShowEvent *)
{
    m_model.setWatched(true);
    refresh();
}

void Lobby::hideEvent(QHideEvent *)
{
    m_model.setWatched(false);
    // An offer that the user has closed is made again at the next visit.
    if (!messages().shown())
        messages().setPrompt(std::nullopt);
}

void Lobby::connectControls()
{
    connect(m_ui->host, &QPushButton::clicked, this, [this] { m_model.host(); });
    connect(m_ui->join, &QPushButton::clicked, &m_model, &LobbyModel::joinAddress);
    connect(m_ui->address, &QLineEdit::textChanged, &m_model, &LobbyModel::editAddress);
    connect(m_ui->address, &QLineEdit::returnPressed, &m_model, &LobbyModel::joinAddress);
    connect(m_ui->code, &QLineEdit::textChanged, this,
            [this](const QString &code) { m_model.setCode(asTyped(code)); });
    connect(m_ui->code, &QLineEdit::returnPressed, this,
            [this] { m_model.useCode(m_ui->tables->currentRow()); });
    connect(m_ui->watch, &QCheckBox::toggled, &m_model, &LobbyModel::setWatchesOnly);
    connect(m_ui->name, &QLineEdit::textEdited, this, &Lobby::playerNameEdited);
    connect(m_ui->rules, &QPushButton::clicked, this, [this] {
        TermsDialog::ask(this, play::loadTerms("network"), [this](const gobang::Terms &terms) {
            play::storeTerms("network", terms);
            showTables();
        });
    });
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated})
        connect(m_ui->tables, signal, this,
                [this](const QModelIndex &row) { m_model.joinListed(row.row()); });
    connect(m_ui->stage, &Stage::rescaled, this, &Lobby::showTables);
}

void Lobby::connectModel()
{
    connect(&m_model, &LobbyModel::changed, &m_ui->stage->messages(), &Messages::moveOn);
    connect(&m_model, &LobbyModel::changed, this, &Lobby::refresh);
    connect(&m_model, &LobbyModel::tablesChanged, this, &Lobby::showTables);
    connect(&m_model, &LobbyModel::hostingFailed, this, &Lobby::reportHostingFailure);
    connect(&m_model, &LobbyModel::joiningFailed, this, &Lobby::reportJoiningFailure);
    connect(&m_model, &LobbyModel::addressRefused, this, [this] {
        messages().notify(Tone::Problem, [] {
            return tr("That is not an address. Type it as the host’s screen shows it, such as "
                      "192.168.1.20.");
        });
        m_ui->address->setFocus();
    });
    connect(&m_model, &LobbyModel::codeAmbiguous, this, [this] {
        messages().notify(Tone::Info,
                          [] { return tr("Now tap the table that this code is for."); });
    });
}

void Lobby::reportHostingFailure(const lan::Server::ListenError &error)
{
    std::vector<Message::Choice> choices;
    if (error.isPortBusy())
        choices.push_back(
            {[] { return tr("Use the next free port"); }, [this] { m_model.host(true); }});
    messages().notify(
        Tone::Problem, [error] { return error.message(); }, std::move(choices));
}

void Lobby::reportJoiningFailure(lan::DisconnectReason reason)
{
    std::vector<Message::Choice> choices;
    if (m_model.mayWatchInstead())
        choices.push_back({[] { return tr("Watch"); }, [this] { m_model.watchInstead(); }});
    if (reason == lan::DisconnectReason::Code)
        m_ui->code->setFocus();
    messages().notify(
        Tone::Problem, [reason] { return NetworkWords::disconnectReason(reason); },
        std::move(choices));
}

void Lobby::refresh()
{
    showText(m_ui->address, m_model.address());
    messages().setPrompt(prompt());
}

void Lobby::showTables()
{
    m_ui->summary->setText(GobangWords::summary(play::loadTerms("network")));
    const int selected = m_ui->tables->currentRow();
    const int size = m_ui->stage->textSize();
    m_ui->tables->clear();
    m_ui->tables->setFont(textFont(size));
    for (const play::LobbyModel::ListedTable &entry : m_model.tables()) {
        const bool isOwn = entry.holdsOwnSeat;
        auto *item =
            new QListWidgetItem(NetworkWords::table(entry.announcement, isOwn), m_ui->tables);
        item->setIcon(icon(Glyph::Gobang));
        item->setSizeHint({0, 4 * size});
        item->setBackground(entry.announcement.isSeatFree || isOwn ? theme().successSoft
                                                                   : theme().window);
    }
    m_ui->tables->setIconSize({3 * size, 2 * size});
    m_ui->tables->setVisible(m_ui->tables->count() > 0);
    m_ui->emptiness->setVisible(m_ui->tables->count() == 0);
    m_ui->emptiness->setPixmap(icon(Glyph::Gobang, &Theme::line).pixmap(8 * size));
    m_ui->tables->setCurrentRow(selected, QItemSelectionModel::NoUpdate);
    m_ui->stage->setCaption(m_ui->tables->count() > 0
                                ? tr("Tables on this network")
                                : tr("Looking for tables on this network… Host one, and it will "
                                     "appear on your friend’s screen."));
}

std::optional<Prompt> Lobby::prompt() const
{
    if (m_model.isConnecting()) {
        return Prompt{"connecting",
                      {Tone::Question,
                       [] { return tr("Connecting…"); },
                       {{[] { return tr("Cancel"); }, [this] { m_model.cancel(); }}}}};
    }
    const auto offer = resumptionOffer([this] { m_model.resume(); });
    return offer ? std::optional(
               Prompt{QString("resume %1").arg(static_cast<int>(m_model.interruption())), *offer})
                 : std::nullopt;
}

} // namespace gui
