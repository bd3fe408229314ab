#pragma once

#include <QByteArray>

class QAbstractItemModel;
class QImage;
class QString;

namespace gui {

class Messages;
class Stage;

/// A TextTableModel as CSV that spreadsheets open with Chinese, leading zeros and long counts
/// intact.
QByteArray toCsv(const QAbstractItemModel &table);

void copyTable(const QAbstractItemModel &table, Messages &messages);

/// These report on the stage.
void copyText(const QString &text, Stage &stage);
void saveTable(const QAbstractItemModel &table, const QString &fileName, Stage &stage);
void savePicture(const QImage &picture, const QString &fileName, Stage &stage);
void copyPicture(const QImage &picture, Stage &stage);

} // namespace gui
