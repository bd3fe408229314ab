#include "gui/gobang/encoding_dialog.h"

#include <QCoreApplication>
#include <QInputDialog>

namespace gui {
namespace {

class EncodingWords
{
    Q_DECLARE_TR_FUNCTIONS(gui::EncodingWords)
};

} // namespace

void askForEncoding(QWidget *parent, const std::function<void(const QByteArray &)> &chosen)
{
    const QList<std::pair<QString, QByteArray>> encodings{
        {EncodingWords::tr("Western European"), "ISO-8859-1"},
        {EncodingWords::tr("Simplified Chinese"), "GB18030"},
        {EncodingWords::tr("Traditional Chinese"), "Big5"},
        {EncodingWords::tr("Japanese"), "Shift_JIS"},
        {EncodingWords::tr("Korean"), "EUC-KR"},
        {EncodingWords::tr("Central European"), "windows-1250"},
        {EncodingWords::tr("Russian"), "windows-1251"},
        {EncodingWords::tr("Estonian"), "windows-1257"}};
    QStringList items;
    for (const auto &[language, name] : encodings)
        items << language + " · " + name;

    auto *dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(EncodingWords::tr("Encoding"));
    dialog->setLabelText(EncodingWords::tr("The language of the file’s names and comments"));
    dialog->setComboBoxItems(items);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent,
                     [=](const QString &item) { chosen(encodings[items.indexOf(item)].second); });
    dialog->open();
}

} // namespace gui
