#include "gui/gobang/lobby.h"

#include "gui/common/icons.h"
#include "gui/common/remember.h"
#include "gui/gobang/gobang_words.h"
#include "gui/gobang/network_words.h"
#include "gui/gobang/preferences.h"
#include "gui/gobang/terms_dialog.h"
#include "ui_lobby.h"

#include <QSysInfo>

namespace gui {

Lobby::Lobby(play::NetworkPlay &play, QWidget *parent)
    : View(parent), m_ui(std::make_unique<Ui::Lobby>()), m_play(play)
{
    m_ui->setupUi(this);
    m_ui->name->setMaxLength(lan::maxNameLength);
    m_ui->name->setPlaceholderText(QSysInfo::machineHostName());
    setFocusProxy(m_ui->host);
    remember(m_ui->address, "gobang/address");

    const auto joinTyped = [this] { join(m_ui->address->text()); };
    connect(m_ui->host, &QPushButton::clicked, this, &Lobby::host);
    connect(m_ui->join, &QPushButton::clicked, this, joinTyped);
    connect(m_ui->address, &QLineEdit::returnPressed, this, joinTyped);
    connect(m_ui->code, &QLineEdit::returnPressed, this, &Lobby::useCode);
    connect(m_ui->name, &QLineEdit::textEdited, this, &Lobby::playerNameEdited);
    connect(m_ui->rules, &QPushButton::clicked, this, [this] {
        TermsDialog::ask(this, loadTerms("network"), [this](const gobang::Terms &terms) {
            storeTerms("network", terms);
            showTables();
        });
    });
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated})
        connect(m_ui->tables, signal, this,
                [this](const QModelIndex &row) { joinListed(row.row()); });
    connect(m_ui->stage, &Stage::rescaled, this, &Lobby::showTables);
    connect(&play, &play::NetworkPlay::changed, this, &Lobby::showLink);
}

Lobby::~Lobby() = default;

void Lobby::setPlayerName(const QString &name)
{
    if (m_ui->name->text() != name)
        m_ui->name->setText(name);
}

void Lobby::join(const QString &address)
{
    m_ui->address->setText(address);
    if (const auto endpoint = lan::parseEndpoint(address)) {
        knock({*endpoint, m_ui->watch->isChecked() ? lan::Role::Spectator : lan::Role::Player});
        return;
    }
    banner().present(Banner::Tone::Problem, [] {
        return tr(
            "That is not an address. Type it as the host’s screen shows it, such as 192.168.1.20.");
    });
    m_ui->address->setFocus();
}

void Lobby::resume()
{
    m_knockedAt.reset();
    if (const auto error = m_play.resume())
        banner().present(Banner::Tone::Problem, [error] { return error->message(); });
}

void Lobby::offerResumption(Banner &banner, const std::function<void()> &accept) const
{
    using Interruption = play::NetworkPlay::Interruption;
    const Interruption was = m_play.interruption();
    if (was == Interruption::None)
        return;
    banner.present(
        Banner::Tone::Info, [] { return tr("Your network game was interrupted."); },
        {{[was] { return was == Interruption::AsHost ? tr("Reopen the table") : tr("Rejoin"); },
          accept},
         {[] { return tr("Put it away"); }, [this] { m_play.putAwayInterrupted(); }}});
}

Stage &Lobby::stage() const
{
    return *m_ui->stage;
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

Banner &Lobby::banner() const
{
    return m_ui->stage->banner();
}

void Lobby::retranslate()
{
    m_ui->retranslateUi(this);
    showTables();
}

void Lobby::showEvent(QShowEvent *)
{
    m_finder.emplace(m_play.network());
    connect(&*m_finder, &lan::TableFinder::changed, this, &Lobby::showTables);
    showTables();
    if (banner().isHidden())
        offerResumption(banner(), [this] { resume(); });
}

void Lobby::hideEvent(QHideEvent *)
{
    m_finder.reset();
}

QString Lobby::playerName() const
{
    const QString typed = m_ui->name->text().trimmed();
    return lan::plainText(typed.isEmpty() ? m_ui->name->placeholderText() : typed,
                          lan::maxNameLength);
}

void Lobby::openTable(bool anyPort)
{
    const auto error = m_play.host(
        lan::HostedTable::create(playerName(), asTyped(m_ui->code->text()), loadTerms("network")),
        anyPort);
    if (!error)
        return;
    std::vector<Banner::Choice> choices;
    if (error->isPortBusy())
        choices.push_back(
            {[] { return tr("Use the next free port"); }, [this] { openTable(true); }});
    banner().present(
        Banner::Tone::Problem, [error] { return error->message(); }, std::move(choices));
}

void Lobby::knock(const Door &door)
{
    m_knockedAt = door;
    m_play.join(door.endpoint, {playerName(), door.role, {}, asTyped(m_ui->code->text())},
                door.table);
}

/// A code is for the table that has just asked for it, for one that the user has pointed out, or
/// else for a table of the user's own.
void Lobby::useCode()
{
    if (m_play.link() == lan::Link::Ended
        && m_play.disconnectReason() == lan::DisconnectReason::Code && m_knockedAt
        && !m_ui->address->isModified())
        return knock(*m_knockedAt);
    if (m_ui->address->isModified() && !m_ui->address->text().isEmpty())
        return join(m_ui->address->text());
    if (m_ui->tables->currentRow() >= 0)
        return joinListed(m_ui->tables->currentRow());

    const auto &tables = m_finder->tables();
    const auto hasCode = [](const lan::TableFinder::Entry &entry) {
        return entry.announcement.hasCode;
    };
    const auto count = std::ranges::count_if(tables, hasCode);
    if (count == 0)
        host();
    else if (count == 1)
        joinListed(static_cast<int>(std::ranges::find_if(tables, hasCode) - tables.begin()));
    else
        banner().present(Banner::Tone::Info,
                         [] { return tr("Now tap the table that this code is for."); });
}

void Lobby::joinListed(int row)
{
    // One click may arrive both as a click and as an activation.
    if (!m_finder || m_play.link() == lan::Link::Connecting || m_play.table())
        return;
    const lan::TableFinder::Entry entry = m_finder->tables()[row];
    const QString &table = entry.announcement.table;
    const bool mayPlay = entry.announcement.isSeatFree || m_play.interruptedGames().seatAt(table);
    m_ui->address->setModified(false);
    knock({entry.endpoint,
           mayPlay && !m_ui->watch->isChecked() ? lan::Role::Player : lan::Role::Spectator, table});
}

void Lobby::showTables()
{
    m_ui->summary->setText(GobangWords::summary(loadTerms("network")));
    const int selected = m_ui->tables->currentRow();
    const int size = m_ui->stage->textSize();
    m_ui->tables->clear();
    m_ui->tables->setFont(textFont(size));
    const play::InterruptedGames interrupted = m_play.interruptedGames();
    for (const lan::TableFinder::Entry &entry :
         m_finder ? m_finder->tables() : std::vector<lan::TableFinder::Entry>()) {
        const bool isOwn = interrupted.seatAt(entry.announcement.table) != nullptr;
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

void Lobby::showLink()
{
    if (m_play.table()) {
        banner().hide();
    } else if (!m_play.link()) {
        banner().hide();
        offerResumption(banner(), [this] { resume(); });
    } else if (m_play.link() != lan::Link::Ended) {
        banner().present(Banner::Tone::Question, [] { return tr("Connecting…"); },
                         {{[] { return tr("Cancel"); }, [this] { m_play.leave(); }}});
    } else {
        const lan::DisconnectReason reason = m_play.disconnectReason();
        std::vector<Banner::Choice> choices;
        if (reason == lan::DisconnectReason::Full && m_knockedAt && m_play.seat())
            choices.push_back({[] { return tr("Watch"); },
                               [this] {
                                   knock({m_knockedAt->endpoint, lan::Role::Spectator});
                               }});
        if (reason == lan::DisconnectReason::Code)
            m_ui->code->setFocus();
        banner().present(
            Banner::Tone::Problem, [reason] { return NetworkWords::disconnectReason(reason); },
            std::move(choices));
    }
}

} // namespace gui
