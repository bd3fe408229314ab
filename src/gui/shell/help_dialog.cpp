#include "gui/shell/help_dialog.h"

#include "gui/common/theme.h"
#include "ui_help_dialog.h"

#include <QScreen>

namespace gui {

void HelpDialog::explain(QWidget *parent, const QString &heading, const QString &help)
{
    auto *dialog = new HelpDialog(parent, heading, help);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

HelpDialog::HelpDialog(QWidget *parent, const QString &heading, const QString &help)
    : QDialog(parent)
{
    Ui::HelpDialog ui{};
    ui.setupUi(this);
    connect(ui.buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    const QString title =
        QString("<p style='font-size: %1px; font-weight: bold'>").arg(theme().headingSize);
    ui.page->document()->setDocumentMargin(2 * theme().gap);
    ui.page->setHtml(title + heading.toHtmlEscaped() + "</p><p>"
                     + help.toHtmlEscaped().replace("\n\n", "</p><p>") + "</p>" + title + tr("Keys")
                     + "</p>" + tableOfKeys());
    resize((QSize(760, 520) * theme().scale).boundedTo(screen()->availableSize() * 0.9));
}

QString HelpDialog::tableOfKeys()
{
    const QList<std::pair<QString, QString>> keys{
        {"F5 · Esc", tr("Present; stop presenting")},
        {"PageDown · PageUp", tr("Step forward; step back")},
        {"→ ↓ · ← ↑", tr("The same while presenting, except when typing or aiming a move")},
        {". · B", tr("Blank the screen while presenting; B only where letters are not needed")},
        {"Ctrl + · Ctrl − · Ctrl 0", tr("Zoom in; zoom out; usual size")},
        {"Ctrl 1–3 · Alt 1–5", tr("Choose a tab; choose a view")},
        {"Ctrl L · Ctrl M", tr("Open the lessons; take this view as a page of one")},
        {"Tab", tr("Go to the next control; Space presses it")},
        {"Ctrl Enter", tr("Take a message’s first choice")},
        {"Ctrl Z · " + QKeySequence(QKeySequence::Redo).toString().replace('+', ' '),
         tr("Undo; redo")},
        {"Ctrl O · Ctrl V", tr("Open or paste a game, or in Code a program")},
        {"Ctrl S · Ctrl Shift S", tr("Save what the view shows; save it under another name")},
        {"Ctrl C", tr("Copy what the view shows")},
    };
    QString rows;
    for (const auto &[key, meaning] : keys)
        rows += QString("<tr><td style='white-space: nowrap; padding-right: "
                        "20px'><b>%1</b></td><td>%2</td></tr>")
                    .arg(key, meaning.toHtmlEscaped());
    return "<table cellspacing='0' cellpadding='3'>" + rows + "</table>";
}

} // namespace gui
