#include "gui/gobang/moves_panel.h"

#include "ui_moves_panel.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace gui {

MovesPanel::MovesPanel(QWidget *parent) : View(parent), m_ui(std::make_unique<Ui::MovesPanel>())
{
    m_ui->setupUi(this);
    setFirstFocus(m_ui->moves);
}

MovesPanel::~MovesPanel() = default;

void MovesPanel::attach(play::Study &study)
{
    m_study = &study;
    m_line = std::make_unique<LineModel>(study);
    m_ui->moves->setModel(m_line.get());
    m_ui->tree->attach(study);
    m_ui->moves->installEventFilter(this);
    connect(m_ui->moves->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex &row) {
                if (row.isValid() && m_line->nodeAt(row.row()) != m_study->cursor())
                    m_study->goTo(m_line->nodeAt(row.row()));
            });
    connect(
        m_ui->moves->verticalScrollBar(), &QScrollBar::rangeChanged, this,
        [this] { m_ui->moves->scrollTo(m_ui->moves->currentIndex()); }, Qt::QueuedConnection);

    m_ui->comment->setUndoRedoEnabled(false);
    m_ui->comment->installEventFilter(this);
    connect(m_ui->comment, &QPlainTextEdit::textChanged, this, [this] {
        m_shownComment = m_ui->comment->toPlainText();
        m_study->setComment(m_shownComment);
    });
    connect(&study, &play::Study::changed, this, &MovesPanel::refresh);
    refresh();
}

void MovesPanel::setCompact(bool isCompact)
{
    m_ui->listAndTree->setDirection(isCompact ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_ui->listAndTree->setStretch(0, isCompact ? 2 : 3);
}

void MovesPanel::retranslate()
{
    m_ui->retranslateUi(this);
    refresh();
}

bool MovesPanel::eventFilter(QObject *watched, QEvent *event)
{
    // The comment has no history of its own, so it leaves these keys to the study's.
    if (watched == m_ui->comment) {
        const auto *press =
            event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent *>(event) : nullptr;
        return press && (press->matches(QKeySequence::Undo) || press->matches(QKeySequence::Redo));
    }
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key != Qt::Key_Left && key != Qt::Key_Right)
        return false;
    m_study->switchVariation(key == Qt::Key_Left ? -1 : 1);
    return true;
}

void MovesPanel::refresh()
{
    const gobang::GameTree &tree = m_study->tree();
    const play::Study::Node cursor = m_study->cursor();
    m_ui->tree->reload();
    m_ui->tree->setVisible(m_ui->tree->hasVariations());
    m_ui->comment->setReadOnly(m_study->isReadOnly());
    m_ui->comment->setPlaceholderText(m_study->isReadOnly() ? QString()
                                                            : tr("Write a comment on this move…"));
    m_line->reload();
    m_ui->moves->setCurrentIndex(m_line->indexOf(cursor));
    // The editor rewrites some characters, so the text that it was given is compared instead.
    if (const QString comment = QString::fromStdString(tree.notes(cursor).comment);
        comment != m_shownComment) {
        const QSignalBlocker notAnEdit(m_ui->comment);
        m_shownComment = comment;
        m_ui->comment->setPlainText(comment);
        if (m_ui->comment->hasFocus())
            m_ui->comment->moveCursor(QTextCursor::End);
    }
}

} // namespace gui
