#include "gui/gobang/terms_dialog.h"

#include "gui/common/theme.h"
#include "gui/gobang/gobang_words.h"
#include "ui_terms_dialog.h"

using namespace gobang;
using namespace std::chrono_literals;

namespace gui {

void TermsDialog::ask(QWidget *parent, const Terms &terms,
                      const std::function<void(const Terms &)> &chosen, const QString &player)
{
    auto *dialog = new TermsDialog(parent, terms);
    if (!player.isEmpty())
        dialog->m_ui->colourLabel->setText(tr("%1 plays").arg(QString(player).replace('&', "&&")));
    dialog->openFor(chosen);
}

void TermsDialog::askForBothColours(QWidget *parent, const Terms &terms,
                                    const std::function<void(const Terms &)> &chosen)
{
    auto *dialog = new TermsDialog(parent, terms);
    dialog->setWindowTitle(tr("Rule and clock"));
    dialog->m_ui->colourLabel->hide();
    dialog->m_ui->colour->hide();
    dialog->openFor(chosen);
}

TermsDialog::TermsDialog(QWidget *parent, const Terms &terms)
    : QDialog(parent), m_ui(std::make_unique<Ui::TermsDialog>())
{
    m_ui->setupUi(this);
    setMinimumSize(size() * theme().scale);
    const auto offerRule = [&](Rule rule, QRadioButton *button, QLabel *note) {
        button->setText(GobangWords::rule(rule));
        button->setChecked(terms.rule == rule);
        note->setText(GobangWords::explanation(rule));
    };
    offerRule(Rule::Freestyle, m_ui->freestyle, m_ui->freestyleNote);
    offerRule(Rule::Standard, m_ui->standard, m_ui->standardNote);
    offerRule(Rule::Renju, m_ui->renju, m_ui->renjuNote);
    m_ui->size->setRange(Board::minSize, Board::maxSize);
    m_ui->size->setValue(terms.size);
    m_ui->colour->setCurrentIndex(static_cast<int>(terms.colour));
    m_ui->swap2->setChecked(terms.opening == Opening::Swap2);
    m_ui->yamaguchi->setChecked(terms.opening == Opening::Yamaguchi);
    m_ui->clock->setChecked(terms.clock.has_value());
    if (terms.clock) {
        m_ui->minutes->setValue(static_cast<int>(terms.clock->initial / 1min));
        m_ui->increment->setValue(static_cast<int>(terms.clock->increment / 1s));
    }
    connect(m_ui->renju, &QRadioButton::toggled, this, &TermsDialog::enableWhatApplies);
    connect(m_ui->swap2, &QCheckBox::clicked, this, [this] { m_ui->yamaguchi->setChecked(false); });
    connect(m_ui->yamaguchi, &QCheckBox::clicked, this, [this] {
        m_ui->swap2->setChecked(false);
        m_ui->renju->setChecked(true);
    });
    connect(m_ui->clock, &QCheckBox::toggled, this, &TermsDialog::enableWhatApplies);
    for (const QCheckBox *opening : {m_ui->swap2, m_ui->yamaguchi})
        connect(opening, &QCheckBox::toggled, this, &TermsDialog::nameSides);
    enableWhatApplies();
    nameSides();
}

TermsDialog::~TermsDialog() = default;

void TermsDialog::openFor(const std::function<void(const Terms &)> &chosen)
{
    setAttribute(Qt::WA_DeleteOnClose);
    connect(this, &QDialog::accepted, parent(), [this, chosen] { chosen(terms()); });
    open();
}

Terms TermsDialog::terms() const
{
    Terms chosen{m_ui->standard->isChecked() ? Rule::Standard : Rule::Freestyle,
                 m_ui->size->value(), static_cast<Colour>(m_ui->colour->currentIndex()),
                 m_ui->swap2->isChecked() ? Opening::Swap2 : Opening::Free};
    if (m_ui->renju->isChecked())
        chosen.rule = Rule::Renju;
    if (m_ui->yamaguchi->isChecked())
        chosen.opening = Opening::Yamaguchi;
    if (m_ui->clock->isChecked())
        chosen.clock = {m_ui->minutes->value() * 1min, m_ui->increment->value() * 1s};
    return chosen;
}

/// Under an opening rule the colours are chosen later, so only the order is.
void TermsDialog::nameSides()
{
    const bool isFree = terms().opening == Opening::Free;
    m_ui->colour->setItemText(0, isFree ? tr("Black") : tr("First, laying the opening"));
    m_ui->colour->setItemText(1, isFree ? tr("White") : tr("Second, picking a side"));
}

void TermsDialog::enableWhatApplies()
{
    m_ui->size->setEnabled(!m_ui->renju->isChecked());
    if (m_ui->renju->isChecked())
        m_ui->size->setValue(Board::usualSize);
    else
        m_ui->yamaguchi->setChecked(false);
    m_ui->times->setEnabled(m_ui->clock->isChecked());
}

} // namespace gui
