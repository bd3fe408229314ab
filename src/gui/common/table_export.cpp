#include "gui/common/table_export.h"

#include "gui/common/file_dialogs.h"
#include "gui/common/stage.h"

#include <QAbstractItemModel>
#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QRegularExpression>

namespace gui {
namespace {

class Export
{
    Q_DECLARE_TR_FUNCTIONS(gui::Export)
};

/// Every row, the header first, with `write` turning each cell into text.
template <typename Writer>
QString joinCells(const QAbstractItemModel &table, const QString &between, const QString &rowEnd,
                  Writer write)
{
    QString text;
    const int columns = table.columnCount();
    for (int row = -1; row < table.rowCount(); ++row) {
        for (int column = 0; column < columns; ++column) {
            text += write(row < 0 ? table.headerData(column, Qt::Horizontal)
                                  : table.index(row, column).data(Qt::EditRole));
            text += column + 1 < columns ? between : rowEnd;
        }
    }
    return text;
}

bool isText(const QVariant &cell)
{
    return cell.typeId() == QMetaType::QString;
}

QString csvCell(const QVariant &cell)
{
    // A spreadsheet turns 099 into 99 and 1E5 into 100000 even in quotes, but not in a formula.
    static const QRegularExpression digits("^[0-9A-F]+$");
    // A name such as "=1+1.py" would be run as a formula, in quotes or not.
    static const QRegularExpression formula(R"(^\s*[-=+@])");
    QString text = cell.toString();
    if (!isText(cell))
        return text;
    if (digits.match(text).hasMatch())
        text = "=\"" + text + '"';
    else if (text.contains(formula))
        text.prepend('\'');
    return '"' + text.replace('"', "\"\"") + '"';
}

QString htmlCell(const QVariant &cell)
{
    // Excel's and LibreOffice's ways of saying that a cell is text.
    return (isText(cell) ? R"(<td style="mso-number-format:'\@'" sdnum="1033;0;@">)" : "<td>")
           + cell.toString().toHtmlEscaped() + "</td>";
}

void reportCopied(Messages &messages)
{
    messages.notify(Tone::Success, [] { return Export::tr("Copied."); });
}

void saveBytes(const QByteArray &bytes, const QString &fileName, const QString &filter,
               Stage &stage)
{
    chooseFileToSave(&stage, fileName, {filter}, [bytes, &stage](const QString &path) {
        writeAndReport(stage.messages(), path, bytes);
    });
}

} // namespace

QByteArray toCsv(const QAbstractItemModel &table)
{
    // Without the byte-order mark Excel reads the file in the system's old code page.
    return (QChar(QChar::ByteOrderMark) + joinCells(table, ",", "\r\n", csvCell)).toUtf8();
}

void copyText(const QString &text, Stage &stage)
{
    QGuiApplication::clipboard()->setText(text);
    reportCopied(stage.messages());
}

void copyTable(const QAbstractItemModel &table, Messages &messages)
{
    auto *data = new QMimeData;
    data->setText(
        joinCells(table, "\t", "\n", [](const QVariant &cell) { return cell.toString(); }));
    data->setHtml(R"(<meta charset="utf-8"><table><tr>)"
                  + joinCells(table, {}, "</tr><tr>", htmlCell).chopped(4) + "</table>");
    QGuiApplication::clipboard()->setMimeData(data);
    reportCopied(messages);
}

void saveTable(const QAbstractItemModel &table, const QString &fileName, Stage &stage)
{
    saveBytes(toCsv(table), fileName, Export::tr("Table (*.csv)"), stage);
}

void savePicture(const QImage &picture, const QString &fileName, Stage &stage)
{
    saveBytes(toPng(picture), fileName, Export::tr("Picture (*.png)"), stage);
}

void copyPicture(const QImage &picture, Stage &stage)
{
    QGuiApplication::clipboard()->setImage(picture);
    reportCopied(stage.messages());
}

} // namespace gui
