#pragma once

#include "classroom/host.h"

namespace classroom {

/// Carries out a teacher's command, as docs/class-api.md lists them. The answer has `ok` or an
/// `error`, and comes once the command is on the disk.
void obey(Host &host, const QJsonObject &command,
          const std::function<void(const QJsonObject &)> &answer);

} // namespace classroom
