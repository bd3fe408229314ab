#include "gui/common/file_dialogs.h"

#include "gui/common/messages.h"
#include "support/settings.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileDialog>
#include <QRegularExpression>
#include <QStandardPaths>

namespace gui {
namespace {

class Files
{
    Q_DECLARE_TR_FUNCTIONS(gui::Files)
};

QFileDialog *makeDialog(QWidget *parent, const QStringList &filters, PathCallback chosen)
{
    const QString key = "files/folder";
    auto *dialog = new QFileDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    dialog->setDirectory(
        support::setting(key, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation))
            .toString());
    QObject::connect(dialog, &QFileDialog::fileSelected, parent,
                     [key, chosen = std::move(chosen)](const QString &path) {
                         support::storeSetting(key, QFileInfo(path).absolutePath());
                         chosen(path);
                     });
    return dialog;
}

} // namespace

void chooseFileToOpen(QWidget *parent, const QStringList &filters, PathCallback chosen)
{
    QFileDialog *dialog = makeDialog(parent, filters, std::move(chosen));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void chooseFolder(QWidget *parent, PathCallback chosen)
{
    QFileDialog *dialog = makeDialog(parent, {}, std::move(chosen));
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

void chooseFileToSave(QWidget *parent, const QString &name, const QStringList &filters,
                      PathCallback chosen)
{
    QFileDialog *dialog = makeDialog(parent, filters, std::move(chosen));
    const auto followFilter = [dialog](const QString &filter) {
        dialog->setDefaultSuffix(filter.section("*.", -1).chopped(1));
    };
    followFilter(filters.first());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, followFilter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(name);
    dialog->open();
}

QString fileNameFrom(const QString &title, const QString &fallback)
{
    static const QRegularExpression forbidden(R"([\\/:*?"<>|.\x00-\x1F])");
    const QString name = QString(title).replace(forbidden, " ").simplified().left(60);
    return name.isEmpty() ? fallback : name;
}

void writeAndReport(Messages &messages, const QString &path, const QByteArray &content)
{
    reportSaving(messages, path, support::writeFile(path, content));
}

void reportSaving(Messages &messages, const QString &path, const support::WriteError &error)
{
    messages.notify(error ? Tone::Problem : Tone::Success,
                    [name = QFileInfo(path).fileName(), error] {
                        return error ? Files::tr("%1 was not saved: %2").arg(name, *error)
                                     : Files::tr("Saved %1.").arg(name);
                    });
}

QByteArray toPng(const QImage &image)
{
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace gui
