#pragma once

#include "web/http.h"

namespace web {

/// Returns a file of the pupils' page, which is built into the program.
std::optional<Response> pageFile(const QByteArray &path);

} // namespace web
