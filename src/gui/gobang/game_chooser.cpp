#include "gui/gobang/game_chooser.h"

#include "gui/common/icons.h"
#include "gui/gobang/game_card.h"
#include "ui_game_chooser.h"

#include <QScreen>
#include <QShortcut>

namespace gui {

void GameChooser::ask(QWidget *parent, const records::Archive &archive,
                      const std::function<void(const QString &)> &chosen)
{
    auto *dialog = new GameChooser(parent, archive);
    connect(dialog, &QDialog::accepted, parent,
            [=] { chosen(dialog->m_games.path(dialog->row())); });
}

GameChooser::GameChooser(QWidget *parent, const records::Archive &archive)
    : QDialog(parent), m_ui(std::make_unique<Ui::GameChooser>()), m_games(archive)
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Your games"));
    resize((size() * theme().scale).boundedTo(parent->screen()->availableSize() * 0.92));
    m_ui->emptiness->setPixmap(
        drawing("art/no-games").pixmap(QSize(360, 240) * theme().scale, devicePixelRatio()));

    m_games.setDescription(&GameCard::text);
    m_games.setSearchWords(&GameCard::text);
    m_ui->games->setModel(&m_games);
    m_ui->games->setLeastCardSize(GameCard::size());
    m_ui->games->setPaint(
        [this](QPainter &painter, const QRect &bounds, int index, bool isCurrent) {
            GameCard::paint(painter, bounds, m_games.summary(index), isCurrent);
        });
    connect(m_ui->games, &QListView::doubleClicked, this, &QDialog::accept);
    connect(&m_games, &play::GameListModel::statusChanged, this, &GameChooser::refresh);
    connect(m_ui->search, &QLineEdit::textChanged, this, [this](const QString &query) {
        m_notice.clear();
        m_games.search(query);
    });
    connectDeleting();
    refresh();
    open();
}

GameChooser::~GameChooser() = default;

void GameChooser::accept()
{
    if (row() >= 0)
        QDialog::accept();
}

void GameChooser::connectDeleting()
{
    m_ui->remove->setIcon(icon(Glyph::Trash));
    m_ui->restore->setIcon(icon(Glyph::Undo));
    new QShortcut(QKeySequence::Delete, m_ui->games, m_ui->remove, &QPushButton::click,
                  Qt::WidgetShortcut);
    new QShortcut(QKeySequence::Undo, m_ui->restore, m_ui->restore, &QPushButton::click);
    connect(m_ui->remove, &QPushButton::clicked, this, [this] {
        const auto error = m_games.deleteGame(row());
        m_notice = error ? error->message()
                         : tr("The game is deleted. It can be brought back for %n day(s).", nullptr,
                              records::Trash::daysKept);
        refresh();
    });
    connect(m_ui->restore, &QPushButton::clicked, this, [this] {
        const auto error = m_games.undoDeletion();
        m_notice = error ? error->message() : tr("The game is back.");
        refresh();
    });
    connect(&m_games, &play::ArchiveModel::restored, this,
            [this](int index) { m_ui->games->setCurrentIndex(m_games.index(index)); });
}

int GameChooser::row() const
{
    return m_ui->games->currentIndex().row();
}

void GameChooser::refresh()
{
    if (row() < 0)
        m_ui->games->setCurrentIndex(m_games.index(0));
    const bool isEmpty = m_games.rowCount() == 0 && !m_games.isSearching() && !m_games.isLoading();
    m_ui->games->setVisible(!isEmpty);
    m_ui->emptiness->setVisible(isEmpty);
    m_ui->remove->setEnabled(row() >= 0);
    m_ui->restore->setVisible(m_games.canUndoDeletion());
    m_ui->buttons->button(QDialogButtonBox::Open)->setEnabled(row() >= 0);
    m_ui->status->setText(m_notice.isEmpty() ? status() : m_notice);
}

QString GameChooser::status() const
{
    const int count = m_games.gameCount();
    if (m_games.isSearching() || m_games.isLoading())
        return tr("Looking…");
    if (count == 0)
        return tr("There are no games yet. Every game that you play is kept by itself.");
    if (m_games.rowCount() == 0)
        return tr("No game has all of those words.");
    if (m_games.rowCount() == count)
        return tr("%n game(s)", nullptr, count);
    return tr("%1 of %n game(s)", nullptr, count).arg(m_games.rowCount());
}

} // namespace gui
