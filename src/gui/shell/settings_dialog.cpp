#include "gui/shell/settings_dialog.h"

#include "gobang/lan/protocol.h"
#include "gobang/play/preferences.h"
#include "gui/common/file_dialogs.h"
#include "gui/common/theme.h"
#include "gui/shell/settings.h"
#include "ui_settings_dialog.h"

#include <QFileInfo>

namespace gui {

SettingsDialog::SettingsDialog(QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::SettingsDialog>())
{
    m_ui->setupUi(this);
    setMinimumWidth(theme().scaled(width()));
    m_ui->problem->hide();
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
}

SettingsDialog::~SettingsDialog() = default;

void SettingsDialog::accept()
{
    const QString typed = m_ui->engine->text().trimmed();
    const QFileInfo engine(typed);
    if (!typed.isEmpty() && !(engine.isFile() && engine.isExecutable())) {
        m_ui->problem->show();
        m_ui->engine->setFocus();
        return;
    }
    play::Preferences{m_ui->name->text(), typed.isEmpty() ? typed : engine.absoluteFilePath(),
                      m_ui->numbers->isChecked(), m_ui->threats->isChecked(),
                      m_ui->confirm->isChecked()}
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
