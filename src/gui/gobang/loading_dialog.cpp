#include "gui/gobang/loading_dialog.h"

#include "gobang/play/file_loader.h"

#include <QFileInfo>
#include <QLabel>
#include <QProgressDialog>

namespace gui {
namespace {

class LoadingWords
{
    Q_DECLARE_TR_FUNCTIONS(gui::LoadingWords)
};

constexpr int millisecondsBeforeShowing = 300;

} // namespace

void showProgressOf(play::FileLoader &loader, QWidget *parent)
{
    QObject::connect(
        &loader, &play::FileLoader::started, parent, [&loader, parent](const QString &path) {
            // It is not modal, so that a game in another view can go on.
            auto *dialog = new QProgressDialog({}, LoadingWords::tr("Cancel"), 0, 100, parent);
            dialog->setWindowTitle(parent->window()->windowTitle());
            auto *label = new QLabel(dialog);
            label->setTextFormat(Qt::PlainText);
            dialog->setLabel(label);
            dialog->setLabelText(
                path.isEmpty() ? LoadingWords::tr("Reading the text…")
                               : LoadingWords::tr("Opening %1…").arg(QFileInfo(path).fileName()));
            dialog->setMinimumDuration(millisecondsBeforeShowing);
            dialog->setAutoReset(false);
            dialog->setValue(0);
            QObject::connect(dialog, &QProgressDialog::canceled, &loader,
                             &play::FileLoader::cancel);
            QObject::connect(&loader, &play::FileLoader::progressed, dialog,
                             &QProgressDialog::setValue);
            QObject::connect(&loader, &play::FileLoader::ended, dialog, [dialog, &loader] {
                loader.disconnect(dialog);
                dialog->reset();
                dialog->deleteLater();
            });
        });
}

} // namespace gui
