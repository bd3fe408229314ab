#pragma once

#include "web/http.h"

namespace web {

/// Returns a file of the pupils' page, which is built into the program.
std::optional<Response> pageFile(const QByteArray &path);

/// Returns what a QR code holds. A browser keeps the part after # to itself.
QString pageLink(const QString &address, const QString &code);

} // namespace web
