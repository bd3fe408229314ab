#include "gui/gobang/profile_button.h"

#include "gui/common/icons.h"

#include <QEvent>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>

using play::Progress;

namespace gui {
namespace {

/// A single ampersand would mark a shortcut.
QString asButtonText(QString name)
{
    return name.replace('&', "&&");
}

} // namespace

ProfileButton::ProfileButton(QWidget *parent) : QPushButton(parent)
{
    setIcon(gui::icon(Glyph::Person));
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &ProfileButton::fillMenu);
}

void ProfileButton::attach(Progress &progress)
{
    m_progress = &progress;
    connect(&progress, &Progress::changed, this, &ProfileButton::refresh);
    refresh();
}

void ProfileButton::changeEvent(QEvent *event)
{
    if (m_progress
        && (event->type() == QEvent::LanguageChange || event->type() == QEvent::FontChange))
        refresh();
    QPushButton::changeEvent(event);
}

void ProfileButton::refresh()
{
    const bool isAlone = m_progress->profiles().size() == 1 && m_progress->current().name.isEmpty();
    const QString name = m_progress->nameOf(m_progress->current());
    setText(isAlone
                ? tr("Learners")
                : asButtonText(fontMetrics().elidedText(name, Qt::ElideRight, theme().scaled(88))));
    setToolTip(tr("Everyone who shares this computer can have their own progress."));
    setAccessibleName(tr("Learner: %1").arg(name));
}

void ProfileButton::fillMenu()
{
    menu()->clear();
    for (const play::Profile &profile : m_progress->profiles()) {
        QAction *action = menu()->addAction(asButtonText(m_progress->nameOf(profile)), this,
                                            [this, id = profile.id] { m_progress->choose(id); });
        action->setCheckable(true);
        action->setChecked(profile.id == m_progress->current().id);
    }
    menu()->addSeparator();
    const std::size_t count = m_progress->profiles().size();
    const auto add = [this] { askForName(&Progress::add, tr("The new learner’s name:"), {}); };
    menu()->addAction(tr("Add a learner…"), this, add)->setEnabled(count < Progress::mostProfiles);
    menu()->addAction(tr("Rename…"), this, [this] {
        askForName(&Progress::renameCurrent, tr("Your name:"), m_progress->current().name);
    });
    menu()->addAction(tr("Remove…"), this, &ProfileButton::askToRemove)->setEnabled(count > 1);
}

void ProfileButton::askForName(NameTaker take, const QString &label, const QString &name)
{
    auto *dialog = new QInputDialog(window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Learners"));
    dialog->setLabelText(label);
    dialog->setTextValue(name);
    dialog->findChild<QLineEdit *>()->setMaxLength(play::Profile::longestName);
    connect(dialog, &QInputDialog::textValueSelected, this, [this, take](const QString &typed) {
        if (!typed.trimmed().isEmpty() && !(m_progress->*take)(typed))
            askForName(take, tr("That name is taken. Choose another:"), typed);
    });
    dialog->open();
}

void ProfileButton::askToRemove()
{
    auto *box = new QMessageBox(QMessageBox::Warning, tr("Learners"),
                                tr("Remove %1, with their ladder, course and puzzles? This cannot "
                                   "be undone. Their games are kept.")
                                    .arg(m_progress->nameOf(m_progress->current())),
                                QMessageBox::Cancel, window());
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    connect(box->addButton(tr("Remove"), QMessageBox::DestructiveRole), &QPushButton::clicked,
            m_progress, &Progress::removeCurrent);
    box->setDefaultButton(QMessageBox::Cancel);
    box->open();
}

} // namespace gui
