#include "gui/gobang/game_info_dialog.h"

#include "gui/common/theme.h"
#include "ui_game_info_dialog.h"

using namespace gobang;

namespace gui {
namespace {

/// These are SGF's words for the choices, in their order.
constexpr std::array resultChoices{"", "B+", "W+", "0"};

int choiceFor(const std::optional<Outcome> &outcome)
{
    if (!outcome)
        return 0;
    return outcome->winner ? 1 + static_cast<int>(*outcome->winner) : 3;
}

} // namespace

GameInfoDialog::GameInfoDialog(const records::Record &record, QWidget *parent)
    : QDialog(parent),
      m_ui(std::make_unique<Ui::GameInfoDialog>()),
      m_before(records::GameInfo::of(record)),
      m_resultBefore(choiceFor(record.outcome()))
{
    m_ui->setupUi(this);
    resize(size() * theme().scale);
    m_ui->black->setText(m_before.black);
    m_ui->white->setText(m_before.white);
    m_ui->event->setText(m_before.event);
    m_ui->date->setText(m_before.date);
    m_ui->result->setCurrentIndex(m_resultBefore);
    const bool isOnBoard = record.tree.replay(record.tree.endOfLine()).game.outcome().has_value();
    m_ui->result->setEnabled(!isOnBoard);
    m_ui->resultNote->setVisible(isOnBoard);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

GameInfoDialog::~GameInfoDialog() = default;

records::GameInfo GameInfoDialog::info() const
{
    // What was left alone stays as the file had it, such as the "R" of a resignation.
    const auto textOf = [](const QLineEdit *field, const QString &before) {
        return field->text() == before ? before : field->text().trimmed();
    };
    const QString date = textOf(m_ui->date, m_before.date);
    const int result = m_ui->result->currentIndex();
    return {textOf(m_ui->black, m_before.black), textOf(m_ui->white, m_before.white),
            textOf(m_ui->event, m_before.event),
            date == m_before.date ? date : records::withIsoDate(date),
            result == m_resultBefore ? m_before.result : resultChoices[result]};
}

} // namespace gui
