#include "gui/gobang/collection_dialog.h"

#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "ui_collection_dialog.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QPushButton>
#include <QScreen>

namespace gui {

CollectionDialog::CollectionDialog(const play::Explorer &explorer, QWidget *parent)
    : QDialog(parent),
      m_ui(std::make_unique<Ui::CollectionDialog>()),
      m_explorer(explorer),
      m_table(explorer.collection())
{
    m_ui->setupUi(this);
    resize((size() * theme().scale).boundedTo(parent->screen()->availableSize() * 0.92));
    m_ui->games->setModel(&m_table);
    m_ui->games->verticalHeader()->hide();
    QHeaderView &header = *m_ui->games->horizontalHeader();
    header.setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header.setHighlightSections(false);
    header.setSortIndicator(CollectionTable::Number, Qt::AscendingOrder);
    for (const int column :
         {CollectionTable::Black, CollectionTable::White, CollectionTable::Event})
        header.setSectionResizeMode(column, QHeaderView::Stretch);
    m_ui->games->setSortingEnabled(true);

    connect(m_ui->search, &QLineEdit::textChanged, this, &CollectionDialog::filter);
    connect(m_ui->onlyHere, &QCheckBox::toggled, this, &CollectionDialog::filter);
    connect(&m_table, &CollectionTable::modelReset, this, &CollectionDialog::refresh);
    connect(m_ui->games, &QTableView::doubleClicked, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

CollectionDialog::~CollectionDialog() = default;

void CollectionDialog::open()
{
    const QString name = QFileInfo(m_explorer.path()).fileName();
    setWindowTitle(name.isEmpty() ? tr("Which game?") : name);
    const int row = m_ui->games->currentIndex().row();
    const int lastChosen = row < 0 ? -1 : m_table.gameAt(row);
    filter();
    m_ui->games->verticalHeader()->setDefaultSectionSize(theme().touchSize);
    m_ui->games->horizontalHeader()->setMinimumHeight(theme().touchSize);
    m_ui->games->resizeColumnsToContents();
    // Only the first rows are measured, and later ones have longer numbers and names.
    for (const int column : {CollectionTable::Number, CollectionTable::Date,
                             CollectionTable::Opening, CollectionTable::Result})
        m_ui->games->setColumnWidth(column, m_ui->games->columnWidth(column) + theme().scaled(20));
    m_ui->games->selectRow(std::max(0, m_table.rowOf(lastChosen)));
    m_ui->search->setFocus();
    QDialog::open();
}

void CollectionDialog::accept()
{
    const int row = m_ui->games->currentIndex().row();
    if (row < 0)
        return;
    QDialog::accept();
    emit chosen(m_table.gameAt(row), m_ui->onlyHere->isChecked()
                                         ? std::optional(m_explorer.position().board.stoneCount())
                                         : std::nullopt);
}

void CollectionDialog::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        m_table.readWords();
    }
    QDialog::changeEvent(event);
}

void CollectionDialog::filter()
{
    m_table.filter(m_ui->search->text(),
                   m_ui->onlyHere->isChecked() ? &m_explorer.findings().games : nullptr);
}

void CollectionDialog::refresh()
{
    const int count = m_table.rowCount();
    m_ui->games->selectRow(0);
    m_ui->games->scrollToTop();
    m_ui->buttons->button(QDialogButtonBox::Open)->setEnabled(count > 0);
    m_ui->status->setText(count == 0 ? tr("No game matches.")
                                     : tr("%1 of %2 games. Tap a heading to sort.")
                                           .arg(grouped(count), grouped(m_table.gameCount())));
}

} // namespace gui
