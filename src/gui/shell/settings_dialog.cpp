#include "gui/shell/settings_dialog.h"

#include "gobang/lan/protocol.h"
#include "gobang/play/preferences.h"
#include "gui/common/file_dialogs.h"
#include "gui/common/theme.h"
#include "gui/shell/settings.h"
#include "judge/toolchain.h"
#include "ui_settings_dialog.h"

#include <QFileInfo>
#include <QScreen>
#include <QStandardPaths>

namespace gui {
namespace {

/// A bare name is looked for on the PATH. Windows copies a path in quotes.
QString pathIn(const QLineEdit &field)
{
    const QString typed = field.text().trimmed().remove('"');
    if (typed.isEmpty() || QFileInfo(typed).isFile())
        return QFileInfo(typed).absoluteFilePath();
    const QString found = QStandardPaths::findExecutable(typed);
    return found.isEmpty() ? typed : found;
}

} // namespace

SettingsDialog::SettingsDialog(QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::SettingsDialog>())
{
    m_ui->setupUi(this);
    setMinimumWidth(theme().scaled(width()));
    m_ui->problem->hide();
    // It scrolls only on a screen that is too low for all of it.
    const int whole = sizeHint().height() - m_ui->scroller->sizeHint().height()
                      + m_ui->fields->sizeHint().height();
    resize(width(), std::min(whole, screen()->availableSize().height() - 2 * theme().touchSize));
    m_ui->name->setMaxLength(lan::maxNameLength);
    // The first entry follows the system.
    m_languageAtFirst = storedLanguage() ? static_cast<int>(*storedLanguage()) + 1 : 0;
    m_ui->language->setCurrentIndex(m_languageAtFirst);

    const play::Preferences preferences = play::Preferences::load();
    m_ui->name->setText(preferences.playerName);
    m_ui->engine->setText(preferences.enginePath);
    m_ui->numbers->setChecked(preferences.showsNumbers);
    m_ui->threats->setChecked(preferences.marksThreats);
    m_ui->confirm->setChecked(preferences.confirmsTaps);
    connect(m_ui->browse, &QPushButton::clicked, this, [this] {
        chooseFileToOpen(this, {tr("Gomocup engines (pbrain*)"), tr("All files (*)")},
                         [this](const QString &path) { m_ui->engine->setText(path); });
    });

    const auto tools = judge::Toolchain::Choice::load();
    m_ui->python->setText(tools.python);
    m_ui->compiler->setText(tools.compiler);
    for (const auto &[button, field] :
         {std::pair(m_ui->browsePython, m_ui->python), {m_ui->browseCompiler, m_ui->compiler}}) {
        connect(button, &QPushButton::clicked, this, [this, named = field] {
            chooseFileToOpen(this, {tr("All files (*)")},
                             [named](const QString &path) { named->setText(path); });
        });
    }
}

SettingsDialog::~SettingsDialog() = default;

void SettingsDialog::accept()
{
    for (QLineEdit *field : {m_ui->engine, m_ui->python, m_ui->compiler}) {
        if (const QFileInfo program(pathIn(*field));
            !program.filePath().isEmpty() && !(program.isFile() && program.isExecutable())) {
            m_ui->problem->setText(
                tr("“%1” is not a program that can be run.").arg(field->text().left(80)));
            m_ui->problem->show();
            m_ui->scroller->ensureWidgetVisible(field);
            field->setFocus();
            field->selectAll();
            return;
        }
    }
    judge::Toolchain::Choice{pathIn(*m_ui->python), pathIn(*m_ui->compiler)}.store();
    play::Preferences{m_ui->name->text(), pathIn(*m_ui->engine), m_ui->numbers->isChecked(),
                      m_ui->threats->isChecked(), m_ui->confirm->isChecked()}
        .store();

    // If the choice has not changed, a language given on the command line stays.
    if (const int index = m_ui->language->currentIndex(); index != m_languageAtFirst) {
        storeLanguage(index == 0 ? std::nullopt
                                 : std::optional(static_cast<support::Language>(index - 1)));
        applyLanguage(storedLanguage());
    }
    QDialog::accept();
}

} // namespace gui
