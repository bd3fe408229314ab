#pragma once

#include "support/file_writing.h"

#include <QStringList>

#include <functional>

class QImage;
class QWidget;

namespace gui {

class Messages;

/// These return at once, and call back only if a file is chosen. Filters look like "Text (*.txt)".
using PathCallback = std::function<void(const QString &path)>;

void chooseFileToOpen(QWidget *parent, const QStringList &filters, PathCallback chosen);
void chooseFolder(QWidget *parent, PathCallback chosen);
/// A name typed without an extension gets that of the selected filter.
void chooseFileToSave(QWidget *parent, const QString &name, const QStringList &filters,
                      PathCallback chosen);

/// Makes a file's name, without an extension, of a user's text. The file may travel on a stick, so
/// the name keeps to what Windows allows.
QString fileNameFrom(const QString &title, const QString &fallback);

/// Writes all of it or leaves the file as it was, and tells the user which.
void writeAndReport(Messages &messages, const QString &path, const QByteArray &content);
void reportSaving(Messages &messages, const QString &path, const support::WriteError &error);

QByteArray toPng(const QImage &image);

} // namespace gui
