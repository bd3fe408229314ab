#pragma once

#include "lessons/lesson.h"
#include "support/language.h"

namespace lessons {

/// The ids of the lessons that come with Trivium, in the gallery's order.
const QStringList &builtInIds();

/// These require one of those ids.
QString builtInPath(const QString &id, support::Language language = support::currentLanguage());
Lesson builtIn(const QString &id, support::Language language = support::currentLanguage());

} // namespace lessons
