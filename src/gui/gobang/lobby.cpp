#include "gui/gobang/lobby.h"

#include "gui/common/controls.h"
#include "gui/common/icons.h"
#include "gui/gobang/gobang_words.h"
#include "gui/gobang/network_words.h"
#include "gui/gobang/table_card.h"
#include "gui/gobang/terms_dialog.h"
#include "ui_lobby.h"

#include <QSysInfo>

namespace gui {

using play::LobbyModel;

Lobby::Lobby(LobbyModel &model, QWidget *parent)
    : View(parent),
      m_ui(std::make_unique<Ui::Lobby>()),
      m_model(model),
      m_isWelcomed(model.hasPlayerName())
{
    m_ui->setupUi(this);
    m_ui->name->setMaxLength(lan::maxNameLength);
    m_ui->name->setPlaceholderText(QSysInfo::machineHostName());
    m_ui->newName->setMaxLength(lan::maxNameLength);
    m_ui->tables->setModel(&m_cards);
    m_ui->tables->setPaint([this](QPainter &painter, const QRect &bounds, int row, bool isCurrent) {
        paintTableCard(painter, bounds, m_model.tables()[row], m_ui->watch->isChecked(),
                       isCurrent && m_ui->tables->hasFocus());
    });
    showName();
    connectControls();
    connectModel();
}

Lobby::~Lobby() = default;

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
    const int row = m_ui->tables->currentIndex().row() + signOf(direction);
    if (!m_isWelcomed || row < 0 || row >= m_cards.rowCount())
        return false;
    m_ui->tables->setCurrentIndex(m_cards.index(row, 0));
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
            [this] { m_model.useCode(m_ui->tables->currentIndex().row()); });
    connect(m_ui->watch, &QCheckBox::toggled, &m_model, &LobbyModel::setWatchesOnly);
    connect(m_ui->watch, &QCheckBox::toggled, this, &Lobby::showTables);
    connect(m_ui->name, &QLineEdit::textEdited, &m_model, &LobbyModel::choosePlayerName);
    connect(m_ui->newName, &QLineEdit::returnPressed, m_ui->confirmName, &QPushButton::click);
    connect(m_ui->newName, &QLineEdit::textChanged, this, [this](const QString &name) {
        m_ui->confirmName->setEnabled(!name.trimmed().isEmpty());
    });
    connect(m_ui->confirmName, &QPushButton::clicked, this,
            [this] { answerWelcome(m_ui->newName->text()); });
    connect(m_ui->skipName, &QPushButton::clicked, this,
            [this] { answerWelcome(m_model.playerName()); });
    connect(m_ui->rules, &QPushButton::clicked, this, [this] {
        TermsDialog::ask(this, LobbyModel::hostingTerms(),
                         [this](const gobang::Terms &terms) { m_model.chooseHostingTerms(terms); });
    });
    for (const auto signal : {&QListView::clicked, &QListView::activated})
        connect(m_ui->tables, signal, this,
                [this](const QModelIndex &row) { m_model.joinListed(row.row()); });
    connect(m_ui->stage, &Stage::rescaled, this, &Lobby::showTables);
}

void Lobby::connectModel()
{
    connect(&m_model, &LobbyModel::changed, &m_ui->stage->messages(), &Messages::moveOn);
    connect(&m_model, &LobbyModel::changed, this, &Lobby::refresh);
    connect(&m_model, &LobbyModel::tablesChanged, this, &Lobby::showTables);
    connect(&m_model, &LobbyModel::hostingTermsChanged, this, &Lobby::showTables);
    connect(&m_model, &LobbyModel::playerNameChanged, this, [this] {
        m_isWelcomed = true;
        showName();
    });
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

void Lobby::answerWelcome(const QString &name)
{
    m_model.choosePlayerName(name);
    takeFocus();
}

void Lobby::refresh()
{
    showText(m_ui->address, m_model.address());
    messages().setPrompt(prompt());
}

void Lobby::showName()
{
    // The model trims a name, which would take away a space as it is typed.
    if (!m_ui->name->hasFocus())
        showText(m_ui->name, m_model.hasPlayerName() ? m_model.playerName() : QString());
    m_ui->youCard->setVisible(m_isWelcomed);
    m_ui->panelContents->setEnabled(m_isWelcomed);
    m_ui->controls->setEnabled(m_isWelcomed);
    setFirstFocus(m_isWelcomed ? static_cast<QWidget *>(m_ui->host) : m_ui->newName);
    showTables();
}

void Lobby::showTables()
{
    m_ui->summary->setText(GobangWords::summary(LobbyModel::hostingTerms()));
    const auto count = static_cast<int>(m_model.tables().size());
    m_cards.setRowCount(count);
    for (int row = 0; row < count; ++row) {
        const auto [players, terms, detail, action] =
            NetworkWords::table(m_model.tables()[row], m_ui->watch->isChecked());
        m_cards.setItem(row,
                        new QStandardItem(QStringList{players, terms, detail, action}.join('\n')));
    }
    const int size = m_ui->stage->textSize();
    m_ui->tables->setLeastCardSize(tableCardSize(std::max(theme().bodySize, size * 5 / 6)));
    if (!m_isWelcomed) {
        m_ui->scenes->setCurrentWidget(m_ui->welcome);
        m_ui->welcomePicture->setPixmap(
            drawing("art/faces/panda").pixmap(QSize(6, 6) * size, devicePixelRatio()));
        m_ui->stage->setCaption(tr("Play a friend on this network"));
    } else if (count == 0) {
        m_ui->scenes->setCurrentWidget(m_ui->emptyPage);
        m_ui->invitation->setFont(textFont(size));
        m_ui->emptiness->setPixmap(
            drawing("art/no-tables").pixmap(QSize(21, 14) * size, devicePixelRatio()));
        m_ui->stage->setCaption(tr("Looking for tables on this network…"));
    } else {
        m_ui->scenes->setCurrentWidget(m_ui->tables);
        m_ui->stage->setCaption(tr("Tables on this network"));
    }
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
