#pragma once

#include <QByteArray>

class QAbstractItemModel;
class QImage;
class QString;

namespace gui {

class Banner;

/// A TextTableModel as CSV that spreadsheets open with Chinese, leading zeros and long counts
/// intact.
QByteArray toCsv(const QAbstractItemModel &table);

/// These report in the banner.
void copyTable(const QAbstractItemModel &table, Banner &banner);
void saveTable(const QAbstractItemModel &table, const QString &fileName, Banner &banner);
void savePicture(const QImage &picture, const QString &fileName, Banner &banner);
void copyPicture(const QImage &picture, Banner &banner);

} // namespace gui
